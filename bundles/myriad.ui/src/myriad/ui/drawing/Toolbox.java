package myriad.ui.drawing;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import myriad.lang.ide.drawing.Sketch;
import myriad.ui.widgets.Icons;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The palette. The status line says how the chosen tool is used. */
final class Toolbox {
  private final ToolBarManager bar = new ToolBarManager(SWT.VERTICAL | SWT.FLAT | SWT.RIGHT);
  private final Map<Mode, Action> tools = new EnumMap<>(Mode.class);
  private final IStatusLineManager status;
  private Mode mode = Mode.SELECT;

  Toolbox(Composite parent, DrawingState state, IStatusLineManager status) {
    this.status = status;
    bar.createControl(parent).addDisposeListener(event -> bar.dispose());
    state.observe(() -> follow(state));
  }

  Control control() {
    return bar.getControl();
  }

  Mode mode() {
    return mode;
  }

  void choose(Mode chosen) {
    mode = chosen;
    tools.forEach((each, tool) -> tool.setChecked(each == chosen));
    status.setMessage(chosen.hint());
  }

  private void follow(DrawingState state) {
    Sketch sketch = state.sketch();
    if (!tools.containsKey(Mode.NODE)
        || !tools.get(Mode.NODE).getText().equals(Mode.NODE.label(sketch))) {
      tools.clear();
      bar.removeAll();
      Stream.of(Mode.values())
          .filter(each -> !each.label(sketch).isEmpty())
          .forEach(each -> add(each, each.label(sketch)));
      choose(Mode.SELECT);
      bar.update(true);
      control().requestLayout();
    }
    tools.forEach((each, tool) -> tool.setEnabled(each == Mode.SELECT || state.isEditable()));
    if (!state.isEditable()) {
      choose(Mode.SELECT);
    }
  }

  private void add(Mode each, String label) {
    Action tool =
        new Action(label, IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            choose(each);
          }
        };
    tool.setImageDescriptor(Icons.descriptor(each.icon()));
    tool.setToolTipText(each.hint());
    ActionContributionItem item = new ActionContributionItem(tool);
    item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
    tools.put(each, tool);
    bar.add(item);
  }
}
