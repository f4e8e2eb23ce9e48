package myriad.sirius.tools;

import java.util.List;
import java.util.function.IntFunction;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Prompt;
import myriad.sirius.model.Feature;
import myriad.sirius.model.ModelElement;
import org.eclipse.emf.ecore.EObject;

/**
 * The Java services behind a verification diagram's palette. A place is a box or the background.
 */
public final class DiagramTools {
  private final Editing editing = new Editing();

  public boolean isEdge(EObject item) {
    return editing.isEditable(item) && !new ModelElement(item).written(Part.Edge.class).isEmpty();
  }

  public boolean isCondition(EObject item) {
    return !new ModelElement(item).written(Part.Condition.class).isEmpty();
  }

  public void addNode(EObject place) {
    String name = diagram(place).nameForNewNode();
    apply(place, new Operation.AddNode(name, ""), new Operation.MoveNode(name, box(place)));
  }

  public void addBox(EObject place) {
    String name = diagram(place).nameForNewBox();
    apply(place, new Operation.AddBox(name, "t"));
  }

  public void addCondition(EObject place) {
    apply(place, new Operation.AddCondition(""));
    showCondition(new ModelElement(place), diagram(place).conditions().size() - 1);
  }

  /** A second edge between two nodes needs labels to differ from the first. */
  public void addEdge(EObject source, EObject target) {
    Link link = new Link(node(source), node(target), false);
    if (diagram(source).hasEdge(link, "")) {
      PromptDialog.ask("Add Edge", new ModelElement(source), Prompt.newEdge(link));
    } else {
      apply(source, new Operation.AddEdge(link, ""));
    }
  }

  public void moveInto(EObject card, EObject place) {
    apply(card, new Operation.MoveNode(node(card), box(place)));
  }

  public void toggleInitial(EObject card) {
    apply(
        card,
        new Operation.SetInitial(
            node(card), !diagram(card).node(node(card)).orElseThrow().initial()));
  }

  public void togglePreserving(EObject arrow) {
    boolean preserving = !firstEdge(arrow).link().preserving();
    forEdges(arrow, edge -> new Operation.SetPreserving(edge, preserving));
  }

  public void toggleGood(EObject arrow) {
    toggle(arrow, AcceptanceMark.GOOD);
  }

  public void toggleBad(EObject arrow) {
    toggle(arrow, AcceptanceMark.BAD);
  }

  /** Chooses the condition whose marks are shown and set. */
  public void showMarks(EObject card) {
    ModelElement shape = new ModelElement(card);
    showCondition(shape, shape.written(Part.Condition.class).get(0).index());
  }

  public void toggleBundles(EObject place) {
    ModelElement shape = new ModelElement(place);
    look(shape, new Scene.View(shape.view().condition(), !shape.view().bundled()));
  }

  private static void showCondition(ModelElement shape, int condition) {
    look(shape, new Scene.View(condition, shape.view().bundled()));
  }

  private static void look(ModelElement shape, Scene.View view) {
    Feature.VIEW.set(shape.drawing(), view);
    shape.file().redraw();
  }

  private static void toggle(EObject arrow, AcceptanceMark mark) {
    int condition = new ModelElement(arrow).view().condition();
    AcceptanceMark next = firstEdge(arrow).mark(condition) == mark ? AcceptanceMark.NONE : mark;
    forEdges(arrow, edge -> new Operation.SetMark(edge, condition, next));
  }

  private static void forEdges(EObject arrow, IntFunction<Operation> operation) {
    ModelElement shape = new ModelElement(arrow);
    Dialogs.apply(
        shape,
        shape.written(Part.Edge.class).stream()
            .map(edge -> operation.apply(edge.index()))
            .toList());
  }

  private static void apply(EObject item, Operation... operations) {
    Dialogs.apply(new ModelElement(item), List.of(operations));
  }

  private static DiagramSketch.Edge firstEdge(EObject arrow) {
    return diagram(arrow)
        .edges()
        .get(new ModelElement(arrow).written(Part.Edge.class).get(0).index());
  }

  private static String node(EObject card) {
    return new ModelElement(card).node().orElseThrow();
  }

  private static String box(EObject place) {
    return new ModelElement(place)
        .written(Part.Box.class).stream().map(Part.Box::name).findFirst().orElse("");
  }

  private static DiagramSketch diagram(EObject item) {
    return (DiagramSketch) new ModelElement(item).sketch();
  }
}
