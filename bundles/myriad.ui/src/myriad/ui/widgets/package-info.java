/**
 * SWT and JFace helpers that the editors and the views share: {@link StableTree}, {@link Tool} and
 * {@link Icons}.
 */
package myriad.ui.widgets;
