package myriad.diagram.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.diagram.state.Grid.Spot;
import myriad.engine.display.Heap;

/**
 * Draws one heap, and highlights where it differs from the heap on the other side of the step.
 *
 * @param change how a pointer is drawn that the other heap lacks
 */
record HeapDrawing(FloorPlan plan, Heap heap, Heap other, Stroke change) {
  private static final double REGION_RADIUS = 9;

  List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    heap.regions().forEach(region -> runs(region).forEach(run -> shapes.add(outline(region, run))));
    for (Heap.Node node : heap.nodes()) {
      shapes.add(plan.tower(node.name()).draw(node, other.node(node.name())));
      shapes.addAll(tags(node.name()));
    }
    List<Arrow> kept = Arrow.in(other);
    // Arrows to one cell share their last segment, where the changed one must be on top.
    Arrow.in(heap).stream()
        .sorted(
            Comparator.comparing((Arrow arrow) -> !kept.contains(arrow))
                .thenComparing(arrow -> !heap.isFreed(arrow.from())))
        .forEach(arrow -> shapes.add(arrow(arrow, kept.contains(arrow))));
    return shapes;
  }

  private Shape arrow(Arrow arrow, boolean isKept) {
    boolean dangles = heap.isFreed(arrow.to()) && !heap.isFreed(arrow.from());
    Tone usual = heap.isFreed(arrow.from()) ? Tone.MUTED : Tone.PLAIN;
    Style style = Style.outline(dangles ? Tone.BAD : isKept ? usual : Tone.CHANGED);
    if (!isKept) {
      style = style.with(change);
    }
    String meaning =
        arrow.from()
            + " points to "
            + arrow.to()
            + (arrow.label().isEmpty() ? "" : " at " + arrow.label());
    return new Shape.Element(
        meaning,
        meaning + (dangles ? ", which has been freed" : ""),
        List.of(new Shape.Line(plan.route(arrow, heap), style, true)));
  }

  private List<Shape> tags(String cell) {
    Bounds ground = plan.tower(cell).ground();
    Point corner = plan.tags(cell);
    List<Shape> shapes =
        new ArrayList<>(
            Shape.moved(Tags.of(cell, ground.width(), heap, other), corner.x(), corner.y()));
    if (!shapes.isEmpty()) {
      double x = ground.centre().x();
      shapes.add(
          new Shape.Line(
              List.of(new Point(x, corner.y() - 2), new Point(x, ground.bottom())),
              Style.outline(heap.isFreed(cell) ? Tone.BAD : Tone.MUTED),
              true));
    }
    return shapes;
  }

  /** The members of a region, in groups with no other node between them in their row. */
  private List<List<String>> runs(Heap.Region region) {
    Comparator<Spot> reading = Comparator.comparingInt(Spot::row).thenComparingInt(Spot::column);
    List<List<String>> runs = new ArrayList<>();
    int openRow = -1;
    for (String node :
        heap.nodes().stream()
            .map(Heap.Node::name)
            .sorted(Comparator.comparing(plan::spot, reading))
            .toList()) {
      int row = plan.spot(node).row();
      boolean isMember = region.members().contains(node);
      if (isMember && row == openRow) {
        runs.get(runs.size() - 1).add(node);
      } else if (isMember) {
        runs.add(new ArrayList<>(List.of(node)));
      }
      openRow = isMember ? row : -1;
    }
    return runs;
  }

  private Shape outline(Heap.Region region, List<String> run) {
    Bounds bounds = plan.outline(region.name(), run.get(0), run.get(run.size() - 1));
    // Threads take their colours from the start of the series, so regions take theirs from its end.
    Tone tone = Tone.series(-1 - plan.rank(region.name()));
    boolean changes = !other.regions().contains(region);
    Point corner = new Point(plan.tower(run.get(0)).ground().x(), bounds.y() + 2);
    return new Shape.Element(
        region.name(),
        String.join(", ", run) + (run.size() == 1 ? " is in " : " are in ") + region.name(),
        List.of(
            new Shape.Box(bounds, REGION_RADIUS, new Style(tone, Fill.NONE, Stroke.DASHED)),
            new Shape.Text(corner, region.name(), Font.SMALL, changes ? Tone.CHANGED : tone)));
  }
}
