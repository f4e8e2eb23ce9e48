/**
 * Opens Sirius sessions, and keeps their diagrams, layout and undo history in sync with the text.
 * Sirius is called by reflection only. Start from {@link OpenHandler}, {@code SiriusSession} and
 * {@code SessionUpdater}.
 */
package myriad.sirius.session;
