package myriad.ui.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Part;

/** Drags the selection. A single node of a diagram joins the box that it is dropped on, or none. */
final class DragGesture implements Gesture {
  /** How far a node can stretch its box before it leaves. */
  private static final double GIVE = 45;

  private final DrawingActions actions;
  private final DrawingState state;
  private final Point from;
  private final Runnable onClick;
  private final Layout start;
  private final Map<Part, Bounds> places;

  DragGesture(DrawingActions actions, Point from, Runnable onClick) {
    this.actions = actions;
    this.state = actions.state();
    this.from = from;
    this.onClick = onClick;
    start = actions.drawingCanvas().layout();
    places = actions.drawingCanvas().places();
  }

  @Override
  public void drag(Point to) {
    Scene scene =
        traveller().map(node -> state.scene().moving(node, boxAt(node, to))).orElse(state.scene());
    actions.drawingCanvas().preview(scene, layout(to));
  }

  @Override
  public void drop(Point at) {
    if (actions.carried().isEmpty()) {
      return;
    }
    Optional<Part.Node> mover = traveller().filter(node -> !boxAt(node, at).equals(home(node)));
    Optional<Part> box = mover.flatMap(node -> boxAt(node, at));
    Layout layout = layout(at);
    state.arrange("Move", layout);
    mover.ifPresent(
        node -> {
          String name = box.map(it -> ((Part.Box) it).name()).orElse("");
          actions.apply(List.of(new Operation.MoveNode(node.name(), name)), layout);
        });
  }

  @Override
  public void click() {
    onClick.run();
  }

  private Layout layout(Point to) {
    return start.moved(actions.carried(), to.x() - from.x(), to.y() - from.y());
  }

  private Optional<Part.Node> traveller() {
    boolean alone =
        state.selection().size() == 1 && state.isEditable() && state.diagram().isPresent();
    return state.selected(Part.Node.class).stream().filter(node -> alone).findFirst();
  }

  private Optional<Part> home(Part.Node node) {
    return state
        .diagram()
        .flatMap(diagram -> diagram.boxOf(node.name()))
        .map(box -> new Part.Box(box.name()));
  }

  private Optional<Part> boxAt(Part.Node node, Point mouse) {
    Point centre = places.get(node).centre().moved(mouse.x() - from.x(), mouse.y() - from.y());
    return places.keySet().stream()
        .filter(part -> part instanceof Part.Box && places.get(part).contains(centre))
        .min(Comparator.comparing(box -> !home(node).equals(Optional.of(box))))
        .or(() -> home(node).filter(box -> places.get(box).grown(GIVE).contains(centre)));
  }
}
