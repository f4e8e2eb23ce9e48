/**
 * The toolkit-independent model behind the graphical editors of proof graphs and verification
 * diagrams. Start from {@link Sheet}, which reads a text as {@link Sketch}es and turns each {@link
 * Operation} into minimal text edits.
 */
package myriad.lang.ide.drawing;
