/**
 * The text editor. Start from {@link MyriadEditor} and {@code Configuration}. It adapts {@link
 * myriad.lang.ide.edit.EditingService} to JFace Text, and calls it only through a {@code
 * BackgroundQuery}, so that typing never waits.
 */
package myriad.ui.editor;
