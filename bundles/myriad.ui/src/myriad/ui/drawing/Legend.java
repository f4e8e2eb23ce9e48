package myriad.ui.drawing;

import myriad.ui.widgets.Tool;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The optional legend below the drawing. */
final class Legend {
  private static final String OF_DIAGRAMS =
      "4(k): thread k takes statement 4.  pres: the thread of the box stays the same; any: it may change. "
          + " Bad: the ranks must fall; Good: they may rise; otherwise they must not rise.  idle: the loop that every node has. "
          + " ×5: five edges drawn as one.  Dashed orange: a missing edge, which a double click adds.";
  private static final String OF_GRAPHS =
      "An arrow leads from a support to its goal, and names the statements where it applies; default: at all. "
          + " 4:S: when a thread of the goal moves; 4:O: when another does.  used, unused: whether the proof needs it. "
          + " +: the proof uses it although no rule names it, and a double click adds it.";

  private final Label label;

  Legend(Composite parent, DrawingState state) {
    label = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults().span(2, 1).hint(0, SWT.DEFAULT).indent(6, 2).applyTo(label);
    state.observe(() -> label.setText(state.diagram().isPresent() ? OF_DIAGRAMS : OF_GRAPHS));
    show(false);
  }

  IAction toggle() {
    IAction action = new Tool("Legend", "drawing/legend", () -> show(!label.getVisible()));
    action.setChecked(false);
    return action;
  }

  private void show(boolean visible) {
    label.setVisible(visible);
    ((GridData) label.getLayoutData()).exclude = !visible;
    label.requestLayout();
  }
}
