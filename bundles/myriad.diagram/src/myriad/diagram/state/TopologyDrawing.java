package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Arrangement;
import myriad.engine.display.ShownState;
import myriad.engine.display.ShownState.ThreadState;
import myriad.engine.system.Processes;

/**
 * Draws the threads of a protocol in their topology (row, ring, tree or heap), at the same
 * positions in all states of a trace.
 */
final class TopologyDrawing {
  private static final double PADDING = 7;
  private static final double GAP = 26;
  private static final double WIDEST_TEXT = 170;
  private static final double RING_SPREAD = 1.25;
  private static final int MOST_LINES = 4;
  private static final int MULTISET_COLUMNS = 3;
  private static final Style LINK = Style.outline(Tone.MUTED);
  private static final Set<String> LINKS =
      Set.of(Processes.LEFT.name(), Processes.RIGHT.name(), Processes.PARENT.name());

  private final Arrangement arrangement;
  private final double nodeWidth;
  private final double nodeHeight;
  private final List<Bounds> nodes;

  /** Makes room for all these states, which have the same threads. */
  TopologyDrawing(List<ShownState> states) {
    arrangement = states.get(0).arrangement();
    List<List<String>> texts =
        states.stream()
            .flatMap(state -> state.threads().stream())
            .map(TopologyDrawing::lines)
            .toList();
    nodeWidth =
        2 * PADDING
            + Math.max(
                Badges.numberWidth(texts.size()) + PADDING + Font.SMALL.width("line 1000"),
                texts.stream()
                    .flatMap(List::stream)
                    .mapToDouble(Font.SMALL::width)
                    .max()
                    .orElse(0));
    nodeHeight =
        2 * PADDING
            + Badges.HEIGHT
            + 2
            + Font.SMALL.height() * texts.stream().mapToInt(List::size).max().orElse(0);
    int count = states.get(0).threads().size();
    nodes =
        IntStream.range(0, count)
            .mapToObj(index -> cell(index, count))
            .map(
                at ->
                    new Bounds(
                        at.x() * (nodeWidth + GAP),
                        at.y() * (nodeHeight + GAP),
                        nodeWidth,
                        nodeHeight))
            .toList();
  }

  /** The place of a thread, in units of one node and a gap. */
  private Point cell(int index, int count) {
    return switch (arrangement.form()) {
      case RING -> onCircle(index, count);
      case TREE ->
          new Point(leavesBefore(index + 1) + (leaves(index + 1) - 1) / 2.0, depth(index + 1));
      case MULTISET -> new Point(index % MULTISET_COLUMNS, Math.floorDiv(index, MULTISET_COLUMNS));
      default -> new Point(index, 0);
    };
  }

  private static Point onCircle(int index, int count) {
    double radius = count == 1 ? 0 : RING_SPREAD / (2 * Math.sin(Math.PI / count));
    double angle = Math.PI * (2 * index - 1) / count;
    return new Point(radius * Math.sin(angle), -radius * Math.cos(angle));
  }

  private int parent(int thread) {
    return arrangement.parents().get(thread - 1);
  }

  private IntStream children(int thread) {
    return IntStream.rangeClosed(1, arrangement.parents().size())
        .filter(it -> parent(it) == thread);
  }

  private int depth(int thread) {
    return parent(thread) == 0 ? 0 : depth(parent(thread)) + 1;
  }

  private int leaves(int thread) {
    return Math.max(1, children(thread).map(this::leaves).sum());
  }

  private int leavesBefore(int thread) {
    int underSiblings = children(parent(thread)).filter(it -> it < thread).map(this::leaves).sum();
    return underSiblings + (parent(thread) == 0 ? 0 : leavesBefore(parent(thread)));
  }

  /** The shapes of one state, with the changes towards another marked. */
  List<Shape> shapes(ShownState state, ShownState other, int mover) {
    List<Shape> shapes = new ArrayList<>(links());
    for (ThreadState thread : state.threads()) {
      shapes.add(node(thread, other.threads().get(thread.number() - 1), thread.number() == mover));
    }
    return shapes;
  }

  private List<Shape> links() {
    int count = nodes.size();
    return switch (arrangement.form()) {
      case ARRAY -> IntStream.range(1, count).mapToObj(i -> link(i - 1, i, false)).toList();
      case RING ->
          count == 1
              ? List.of(loop(nodes.get(0)))
              : IntStream.range(0, count).mapToObj(i -> link(i, (i + 1) % count, true)).toList();
      case TREE ->
          IntStream.range(0, count).filter(i -> parent(i + 1) > 0).mapToObj(this::branch).toList();
      default ->
          List.of(
              new Shape.Box(
                  nodes.stream().reduce(Bounds::union).orElseThrow().grown(GAP / 2),
                  GAP / 2,
                  Style.outline(Tone.MUTED).with(Stroke.DASHED)));
    };
  }

  /** In a ring of two, the arrows there and back run side by side. */
  private Shape link(int from, int to, boolean isArrow) {
    double aside = isArrow && nodes.size() == 2 ? (from == 0 ? -PADDING : PADDING) : 0;
    Point start = edge(nodes.get(from), nodes.get(to).centre());
    Point end = edge(nodes.get(to), nodes.get(from).centre());
    return new Shape.Line(List.of(start.moved(0, aside), end.moved(0, aside)), LINK, isArrow);
  }

  private static Shape loop(Bounds node) {
    Point out = new Point(node.right(), node.centre().y() - PADDING);
    Point back = out.moved(0, 2 * PADDING);
    return new Shape.Line(List.of(out, out.moved(GAP, 0), back.moved(GAP, 0), back), LINK, true);
  }

  private Shape branch(int child) {
    Bounds above = nodes.get(parent(child + 1) - 1);
    Bounds below = nodes.get(child);
    return new Shape.Line(
        List.of(
            new Point(above.centre().x(), above.bottom()),
            new Point(below.centre().x(), below.y())),
        LINK,
        false);
  }

  /** Where the line from the centre of a node to a point crosses its border. */
  private static Point edge(Bounds node, Point target) {
    Point centre = node.centre();
    double across = node.width() / 2 / Math.abs(target.x() - centre.x());
    double down = node.height() / 2 / Math.abs(target.y() - centre.y());
    return centre.between(target, Math.min(across, down));
  }

  private Shape node(ThreadState thread, ThreadState then, boolean moves) {
    Bounds bounds = nodes.get(thread.number() - 1);
    Stroke stroke = moves ? Stroke.BOLD : thread.exists() ? Stroke.THIN : Stroke.DASHED;
    Point corner = new Point(bounds.x() + PADDING, bounds.y() + PADDING);
    List<Shape> parts = new ArrayList<>();
    parts.add(
        new Shape.Box(
            bounds, PADDING, new Style(Tone.ofThread(thread.number()), Fill.PAPER, stroke)));
    parts.addAll(Badges.number(corner, thread.number()));
    parts.add(
        new Shape.Text(
            corner.moved(Badges.numberWidth(thread.number()) + PADDING, 0),
            thread
                .at()
                .map(at -> "line " + at.line())
                .orElse(thread.exists() ? "stopped" : "absent"),
            Font.SMALL,
            thread.statement() == then.statement() ? Tone.MUTED : Tone.CHANGED));
    List<String> lines = lines(thread);
    for (int i = 0; i < lines.size(); i++) {
      Tone tone = lines(then).contains(lines.get(i)) ? Tone.PLAIN : Tone.CHANGED;
      Point origin = corner.moved(0, Badges.HEIGHT + 2 + i * Font.SMALL.height());
      parts.add(new Shape.Text(origin, lines.get(i), Font.SMALL, tone));
    }
    return new Shape.Element("node " + thread.number(), thread.name(), parts);
  }

  /** The first few locals. The thread's card has them all. */
  private static List<String> lines(ThreadState thread) {
    return thread.locals().entrySet().stream()
        .filter(local -> thread.exists() && !LINKS.contains(local.getKey()))
        .map(local -> local.getKey() + " = " + local.getValue())
        .filter(line -> Font.SMALL.width(line) <= WIDEST_TEXT)
        .limit(MOST_LINES)
        .toList();
  }
}
