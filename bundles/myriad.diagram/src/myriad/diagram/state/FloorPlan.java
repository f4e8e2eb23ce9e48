package myriad.diagram.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.state.Grid.Spot;
import myriad.engine.display.Heap;

/**
 * The geometry that all heap pictures of one trace share. It has room for everything in any state,
 * so nothing moves between frames. From the top, a row has its routing channel, the labels of its
 * regions, its node boxes ({@code Tower}), and their tags.
 */
final class FloorPlan {
  private static final double LANE = 8;
  private static final double CLEARANCE = 15;
  private static final double REGION_MARGIN = 6;
  private static final double REGION_LABEL = Font.SMALL.height() + 4;
  private static final double TAG_ARROW = 16;
  private static final double ROW_GAP = 14;

  /** Level with the dot of a neighbour, a bent arrow could seem to come from there. */
  private static final double ENTRY_LIFT = 8;

  /** How far a link to a parent keeps from the parent's link to that child. */
  private static final double RETURN_GAP = 14;

  /** The dimensions of one row, which grow until every state fits. */
  private static final class Row {
    final List<String> regions = new ArrayList<>();
    double groundHeight;
    int floors;
    double tagsHeight;
    double top;
    double groundTop;
  }

  private final Grid grid;
  private final Lanes lanes;
  private final Map<String, Integer> floors = new HashMap<>();
  private final Map<String, Tower.Slots> slots = new HashMap<>();
  private final Map<String, Double> labelWidths = new HashMap<>();
  private final List<String> regions = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final double[] widths;
  private final double[] lefts;
  private final double[] firstLanes;
  private final double height;

  FloorPlan(List<Heap> heaps) {
    grid = new Grid(heaps);
    widths = new double[grid.columns()];
    lefts = new double[grid.columns() + 1];
    firstLanes = new double[grid.columns() + 1];
    for (int row = 0; row < grid.rows(); row++) {
      rows.add(new Row());
    }
    heaps.forEach(this::countFloors);
    lanes = new Lanes(grid, floors::get, heaps);
    heaps.forEach(this::makeRoom);
    heaps.forEach(this::makeRoomForTags);
    placeColumns();
    height = placeRows();
  }

  double width() {
    return lefts[grid.columns()];
  }

  double height() {
    return height;
  }

  Spot spot(String node) {
    return grid.spot(node);
  }

  Tower tower(String node) {
    Spot spot = grid.spot(node);
    Row row = rowOf(node);
    return new Tower(
        new Bounds(lefts[spot.column()], row.groundTop, widths[spot.column()], row.groundHeight),
        floors.get(node),
        slots.get(node));
  }

  /** The top left corner of the tags of a cell. */
  Point tags(String cell) {
    Bounds ground = tower(cell).ground();
    return new Point(ground.x(), ground.bottom() + tagsDistance(rowOf(cell)));
  }

  /** The index of a region among all those of the trace. */
  int rank(String region) {
    return regions.indexOf(region);
  }

  /** The outline of a region around the cells of one row from the first to the last. */
  Bounds outline(String region, String first, String last) {
    Row row = rowOf(first);
    int depth = row.regions.indexOf(region) + 1;
    Bounds sides = tower(first).ground().union(tower(last).ground()).grown(depth * REGION_MARGIN);
    double top = row.groundTop - (row.floors - 1) * Tower.STOREY - depth * REGION_LABEL;
    return new Bounds(sides.x(), top, sides.width(), sides.bottom() - top);
  }

  /** The bendpoints of an arrow in one heap. */
  List<Point> route(Arrow arrow, Heap heap) {
    Point start = tower(arrow.from()).exit(arrow.role(), arrow.level());
    Bounds target = tower(arrow.to()).bounds();
    boolean fromLeft = start.x() < target.x();
    double side = fromLeft ? target.x() : target.right();
    return switch (lanes.way(arrow, heap)) {
      case STRAIGHT -> List.of(start, new Point(side, start.y()));
      case DOWN -> {
        double x =
            Math.max(target.centre().x(), target.x() + labelWidths.getOrDefault(arrow.to(), 0.0));
        yield List.of(start, new Point(x, start.y()), new Point(x, target.y()));
      }
      case UP -> {
        double y = tower(arrow.to()).ground().centre().y() + (fromLeft ? 1 : -1) * RETURN_GAP;
        yield List.of(start, new Point(start.x(), y), new Point(side, y));
      }
      case BENT -> bent(arrow, start);
    };
  }

  private List<Point> bent(Arrow arrow, Point start) {
    Tower target = tower(arrow.to());
    double y = target.exit(arrow.role(), arrow.entry()).y();
    Point end =
        arrow.role().pointsLeft()
            ? new Point(target.ground().right(), y + ENTRY_LIFT)
            : new Point(target.ground().x(), y - ENTRY_LIFT);
    double out = lane(lanes.leavingGutter(arrow), arrow);
    double in = lane(lanes.enteringGutter(arrow), arrow);
    List<Point> points = new ArrayList<>(List.of(start, new Point(out, start.y())));
    if (lanes.needsChannel(arrow)) {
      double channel = rowOf(arrow.to()).top + lanes.inChannel(arrow) * LANE;
      points.addAll(List.of(new Point(out, channel), new Point(in, channel)));
    }
    points.addAll(List.of(new Point(in, end.y()), end));
    return points;
  }

  private double lane(int gutter, Arrow arrow) {
    return firstLanes[gutter] + lanes.inGutter(gutter, arrow) * LANE;
  }

  private Row rowOf(String node) {
    return rows.get(grid.spot(node).row());
  }

  private void countFloors(Heap heap) {
    for (Heap.Node node : heap.nodes()) {
      floors.putIfAbsent(node.name(), 1);
      for (Heap.Link link : node.links()) {
        if (link.role() != Heap.Role.INDEXED || link.owner() != Heap.NOBODY) {
          floors.merge(node.name(), link.level() + 1, Math::max);
        }
      }
    }
    for (Arrow arrow : Arrow.in(heap)) {
      floors.merge(arrow.from(), arrow.level() + 1, Math::max);
      floors.merge(arrow.to(), arrow.entry() + 1, Math::max);
    }
  }

  private void makeRoom(Heap heap) {
    for (Heap.Node node : heap.nodes()) {
      Row row = rowOf(node.name());
      slots.put(node.name(), Tower.Slots.of(node));
      row.floors = Math.max(row.floors, floors.get(node.name()));
      row.groundHeight = Math.max(row.groundHeight, Tower.groundHeightOf(node));
      widen(node.name(), Tower.widthOf(node, floors.get(node.name())));
    }
    heap.pointers().forEach(pointer -> widen(pointer.target(), Badges.tagWidth(pointer)));
    for (Heap.Region region : heap.regions()) {
      for (String member : region.members()) {
        addOnce(regions, region.name());
        addOnce(rowOf(member).regions, region.name());
        double label = Font.SMALL.width(region.name());
        labelWidths.merge(member, label + REGION_MARGIN, Math::max);
        // The links of a tree pass beside the label.
        boolean isInTree =
            heap.node(member).stream()
                .anyMatch(node -> node.links().stream().anyMatch(link -> link.role().isChild()));
        widen(member, label + (isInTree ? REGION_MARGIN + slots.get(member).right() : 0));
      }
    }
  }

  private static void addOnce(List<String> names, String name) {
    if (!names.contains(name)) {
      names.add(name);
    }
  }

  private void widen(String node, double width) {
    int column = grid.spot(node).column();
    widths[column] = Math.max(widths[column], Math.ceil(width));
  }

  private void makeRoomForTags(Heap heap) {
    for (Heap.Node node : heap.nodes()) {
      Row row = rowOf(node.name());
      double width = widths[grid.spot(node.name()).column()];
      row.tagsHeight =
          Math.max(row.tagsHeight, Bounds.around(Tags.of(node.name(), width, heap, heap)).height());
    }
  }

  /** The last of the lefts is the right edge. */
  private void placeColumns() {
    double margin =
        REGION_MARGIN * rows.stream().mapToInt(row -> row.regions.size()).max().orElse(0);
    double x = 0;
    for (int gutter = 0; gutter <= widths.length; gutter++) {
      int count = lanes.inGutter(gutter);
      boolean isFirst = gutter == 0;
      boolean isLast = gutter == widths.length;
      firstLanes[gutter] = x + (isFirst ? 0 : margin + CLEARANCE - LANE / 2);
      double afterLanes = firstLanes[gutter] + Math.max(0, count - 1) * LANE;
      boolean isBare = count == 0 && (isFirst || isLast);
      lefts[gutter] = isBare ? x + margin : afterLanes + (isLast ? 0 : CLEARANCE + margin);
      x = lefts[gutter] + (isLast ? 0 : widths[gutter]);
    }
  }

  private double placeRows() {
    double y = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      row.top = y;
      double channel = lanes.inChannel(i) == 0 ? 0 : (lanes.inChannel(i) + 0.5) * LANE;
      row.groundTop =
          y + channel + row.regions.size() * REGION_LABEL + (row.floors - 1) * Tower.STOREY;
      double below =
          row.tagsHeight == 0
              ? row.regions.size() * REGION_MARGIN
              : tagsDistance(row) + row.tagsHeight;
      y = row.groundTop + row.groundHeight + below + ROW_GAP;
    }
    return y;
  }

  private static double tagsDistance(Row row) {
    return row.regions.size() * REGION_MARGIN + TAG_ARROW;
  }
}
