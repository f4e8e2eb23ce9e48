/**
 * The built-in graphical editor of proof graphs and verification diagrams. Start from {@code
 * DrawingController}. {@code DrawingState} is the model, {@code DrawingCanvas} paints it, and the
 * mouse, the keys and the menus all call {@code DrawingActions}.
 */
package myriad.ui.drawing;
