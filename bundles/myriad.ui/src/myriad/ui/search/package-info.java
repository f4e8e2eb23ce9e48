/** Find References, in the platform's Search view. Start from {@link ReferenceQuery}. */
package myriad.ui.search;
