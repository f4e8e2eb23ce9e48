/** Paints pictures with SWT, and exports them. Start from {@link PictureCanvas}. */
package myriad.ui.picture;
