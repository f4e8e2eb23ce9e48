/**
 * The editor. It adapts {@link myriad.lang.ide.edit.EditingService} to the platform, and asks it
 * only through an {@link myriad.ui.editor.BackgroundQuery}, so that typing never waits.
 */
package myriad.ui.editor;
