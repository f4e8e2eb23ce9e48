package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Frame;
import myriad.engine.display.Heap;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;

/**
 * The pictures of a counterexample, one for each frame: the state before the step on the left and
 * the state after it on the right. A cell has the same position in all of them.
 */
public final class Storyboard {
  private static final double BETWEEN_SIDES = 36;
  private static final double HEADING = 34;
  private static final double UNDER_STRUCTURE = 16;

  private final List<Frame> frames;
  private final Map<String, String> witness;
  private final FloorPlan plan;
  private final Optional<TopologyDrawing> topology;
  private final double width;

  /** The witness has the values of the claim's variables, by name. */
  public Storyboard(List<Frame> frames, Map<String, String> witness) {
    this.frames = frames;
    this.witness = witness;
    plan =
        new FloorPlan(
            frames.stream()
                .flatMap(frame -> Stream.of(frame.before().heap(), frame.after().heap()))
                .toList());
    List<ShownState> states =
        frames.stream()
            .flatMap(it -> Stream.of(it.before().snapshot(), it.after().snapshot()))
            .toList();
    topology =
        switch (states.get(0).arrangement().form()) {
          case NONE, NET -> Optional.empty();
          default -> Optional.of(new TopologyDrawing(states));
        };
    double widest =
        frames.stream()
            .mapToDouble(it -> Bounds.around(structure(it, it.before(), it.after())).width())
            .reduce(plan.width(), Math::max);
    width = Math.max(widest, Cards.USUAL_WIDTH);
  }

  public Picture picture(int index) {
    Frame frame = frames.get(index);

    String first = frame.step().isPresent() ? "Before" : "State";
    List<Shape> shapes = side(first, frame, frame.before(), frame.after(), Stroke.DASHED);
    if (frame.moves()) {
      shapes.addAll(
          Shape.moved(
              side("After", frame, frame.after(), frame.before(), Stroke.BOLD),
              width + BETWEEN_SIDES,
              0));
    }
    return withLegend(shapes, frame);
  }

  /** Only the state after a frame, with what has changed in it. */
  public Picture result(int index) {
    Frame frame = frames.get(index);
    return withLegend(side("State", frame, frame.after(), frame.before(), Stroke.BOLD), frame);
  }

  private static Picture withLegend(List<Shape> shapes, Frame frame) {
    Bounds drawn = Bounds.around(shapes);
    List<String> legend = frame.after().snapshot().legend();
    if (!legend.isEmpty()) {
      List<String> lines = Font.SMALL.wrap("where " + String.join("; ", legend), drawn.width());
      shapes.addAll(
          Shape.moved(Shape.Text.lines(lines, Font.SMALL, Tone.MUTED), 0, drawn.bottom() + 8));
    }
    return Picture.of(shapes);
  }

  private static int mover(Frame frame) {
    return frame.step().map(StepView::thread).orElse(Heap.NOBODY);
  }

  /** The places of a net, or the threads of a protocol. */
  private List<Shape> structure(Frame frame, Frame.Side own, Frame.Side other) {
    return own.snapshot().isNet()
        ? new NetDrawing(own.snapshot().globals(), frame.step()).shapes(Cards.USUAL_WIDTH)
        : topology
            .map(it -> it.shapes(own.snapshot(), other.snapshot(), mover(frame)))
            .orElse(List.of());
  }

  private List<Shape> side(
      String title, Frame frame, Frame.Side own, Frame.Side other, Stroke change) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Text(new Point(0, 0), title, Font.TITLE, Tone.PLAIN));
    Point rule = new Point(0, Font.TITLE.height() + 2);
    shapes.add(
        new Shape.Line(List.of(rule, rule.moved(width, 0)), Style.outline(Tone.FAINT), false));
    List<Shape> heap = new HeapDrawing(plan, own.heap(), other.heap(), change).shapes();
    shapes.addAll(Shape.moved(heap, Math.floor((width - plan.width()) / 2), HEADING));
    List<Shape> structure = structure(frame, own, other);
    Bounds room = Bounds.around(structure);
    double top = HEADING + plan.height();
    shapes.addAll(
        Shape.moved(
            structure, Math.floor(width / 2 - room.centre().x()), Math.floor(top - room.y())));
    if (!own.snapshot().isNet()) {
      List<Shape> cards =
          new Cards(own.snapshot(), other.snapshot(), mover(frame), witness).shapes(width);
      shapes.addAll(
          Shape.moved(
              cards,
              0,
              top + (structure.isEmpty() ? 0 : Math.ceil(room.height()) + UNDER_STRUCTURE)));
    }
    return shapes;
  }
}
