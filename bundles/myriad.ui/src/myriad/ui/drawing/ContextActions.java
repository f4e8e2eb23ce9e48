package myriad.ui.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.Part;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;

/** The actions on the selection, for the context menu and for key bindings. */
record ContextActions(DrawingActions actions, SelectionSync links) {
  static final char NO_KEY = 0;

  /**
   * One action.
   *
   * @param key in lower case
   * @param state whether a toggle is checked
   */
  record Choice(String label, char key, Optional<Boolean> state, Runnable work) {
    Choice(String label, char key, Runnable work) {
      this(label, key, Optional.empty(), work);
    }

    IAction action() {
      String keyName =
          key == SWT.CR
              ? "Enter"
              : key == SWT.DEL ? "Delete" : String.valueOf(key).toUpperCase(Locale.ROOT);
      Action action =
          new Action(label + (key == NO_KEY ? "" : "\t" + keyName)) {
            @Override
            public void run() {
              work.run();
            }
          };
      state.ifPresent(action::setChecked);
      return action;
    }
  }

  /** The actions that apply now. New parts are created at the point. */
  List<Choice> all(Point at) {
    DrawingState state = actions.state();
    List<Choice> all = new ArrayList<>();
    if (state.isEditable()) {
      addEdits(all);
      List<Part.Offer> offers = state.checks().offers();
      if (!offers.isEmpty()) {
        all.add(new Choice("Add All That Is Missing", 'a', () -> actions.take(offers)));
      }
      all.add(new Choice("Add " + Mode.NODE.label(state.sketch()), 'n', () -> actions.addNode(at)));
      if (state.diagram().isPresent()) {
        List<Part.Node> nodes = state.selected(Part.Node.class);
        all.add(
            new Choice(
                nodes.isEmpty() ? "Add Box" : "Put in a New Box",
                'x',
                () -> actions.addBox(at, nodes)));
        all.add(new Choice("Add Acceptance Condition", 'r', () -> actions.addCondition(at)));
      } else {
        all.add(new Choice("Write Minimal Graph", 'm', actions::writeMinimalGraph));
      }
    }
    links
        .evidence()
        .ifPresent(
            verdict ->
                all.add(
                    new Choice("Show Counter-Model", 'c', () -> links.insistOnEvidence(verdict))));
    all.add(new Choice("Show in Text", 't', links::openText));
    all.add(new Choice("Automatic Layout", 'l', actions::layOut));
    return all;
  }

  private void addEdits(List<Choice> all) {
    DrawingState state = actions.state();
    if (!state.selected(Part.Offer.class).isEmpty()) {
      all.add(new Choice("Add", SWT.CR, actions::edit));
    } else if (!state.selection().isEmpty()) {
      all.add(new Choice("Edit", SWT.CR, actions::edit));
      all.add(new Choice("Delete", SWT.DEL, actions::delete));
    }
    if (state.diagram().isPresent() && !state.selected(Part.Node.class).isEmpty()) {
      all.add(
          new Choice("Initial", 'i', Optional.of(actions.areInitial()), actions::toggleInitial));
    }
    if (!state.selected(Part.Edge.class).isEmpty()) {
      all.add(
          new Choice(
              "Good",
              'g',
              Optional.of(actions.areMarked(AcceptanceMark.GOOD)),
              () -> actions.toggleMark(AcceptanceMark.GOOD)));
      all.add(
          new Choice(
              "Bad",
              'b',
              Optional.of(actions.areMarked(AcceptanceMark.BAD)),
              () -> actions.toggleMark(AcceptanceMark.BAD)));
      all.add(
          new Choice(
              "Keeps the Thread (pres)",
              'p',
              Optional.of(actions.arePreserving()),
              actions::togglePreserving));
    }
  }

  void fill(IMenuManager menu, Point at) {
    all(at).forEach(choice -> menu.add(choice.action()));
    menu.add(new Separator());
    if (actions.state().isEditable()) {
      fillTargets(menu);
    }
  }

  /** Adds menus for what the mouse does by dragging, so that it can be done by keyboard too. */
  private void fillTargets(IMenuManager menu) {
    DrawingState state = actions.state();
    List<Part.Node> selected = state.selected(Part.Node.class);
    if (selected.size() == 1) {
      menu.add(
          nodes(
              Mode.EDGE.label(state.sketch()) + " to",
              target -> actions.connect(selected.get(0), target)));
    }
    if (!actions.drawingCanvas().ends().isEmpty()) {
      menu.add(nodes("Start at", node -> actions.reconnect(true, node)));
      menu.add(nodes("End at", node -> actions.reconnect(false, node)));
    }
    List<DiagramSketch.Box> boxes = state.diagram().map(DiagramSketch::boxes).orElse(List.of());
    if (!selected.isEmpty() && !boxes.isEmpty()) {
      MenuManager into = new MenuManager("Move into");
      boxes.forEach(
          box ->
              into.add(
                  new Choice(box.name(), NO_KEY, () -> actions.moveInto(box.name())).action()));
      into.add(new Choice("No Box", NO_KEY, () -> actions.moveInto("")).action());
      menu.add(into);
    }
  }

  private MenuManager nodes(String title, Consumer<Part.Node> onNode) {
    MenuManager menu = new MenuManager(title);
    for (Part part : actions.state().sketch().places().keySet()) {
      if (part instanceof Part.Node node) {
        menu.add(new Choice(node.name(), NO_KEY, () -> onNode.accept(node)).action());
      }
    }
    return menu;
  }
}
