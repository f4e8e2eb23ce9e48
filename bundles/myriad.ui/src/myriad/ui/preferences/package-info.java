/** The preferences for the resources that verification may use. Start from {@link Settings}. */
package myriad.ui.preferences;
