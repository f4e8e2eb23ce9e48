package myriad.diagram.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import myriad.diagram.state.Grid.Spot;
import myriad.engine.display.Heap;

/**
 * Orthogonal routing of heap pointers. An arrow without a direct route leaves into the gutter
 * beside its node, follows the channel above the row of its target, and enters from the gutter on
 * the target's other side. Arrows share a lane only if they have the same target, so they can be
 * told apart.
 */
final class Lanes {
  /** The kinds of route. */
  enum Way {
    STRAIGHT,
    /** Sideways, and then down into a child. */
    DOWN,
    /** Upwards, and then sideways into a parent. */
    UP,
    BENT
  }

  private record Lane(String target, int level, boolean pointsLeft) {}

  private final Grid grid;
  private final ToIntFunction<String> floors;
  private final Map<Integer, List<Lane>> gutters = new HashMap<>();
  private final Map<Integer, List<Lane>> channels = new HashMap<>();

  Lanes(Grid grid, ToIntFunction<String> floors, List<Heap> heaps) {
    this.grid = grid;
    this.floors = floors;
    List<Arrow> bent =
        heaps.stream()
            .flatMap(heap -> Arrow.in(heap).stream().filter(arrow -> way(arrow, heap) == Way.BENT))
            .distinct()
            .sorted(Comparator.comparingInt(Arrow::level).reversed())
            .toList();
    // In each gutter, lanes are in the order of the boxes that they touch, so they need not cross.
    List<Arrow> rightwards = bent.stream().filter(it -> !it.role().pointsLeft()).toList();
    List<Arrow> leftwards = bent.stream().filter(it -> it.role().pointsLeft()).toList();
    rightwards.forEach(this::reserveWayOut);
    rightwards.forEach(arrow -> reserve(gutters, enteringGutter(arrow), arrow));
    leftwards.forEach(arrow -> reserve(gutters, enteringGutter(arrow), arrow));
    leftwards.forEach(this::reserveWayOut);
  }

  private void reserveWayOut(Arrow arrow) {
    if (needsChannel(arrow)) {
      reserve(gutters, leavingGutter(arrow), arrow);
      reserve(channels, grid.spot(arrow.to()).row(), arrow);
    }
  }

  private static void reserve(Map<Integer, List<Lane>> lanes, int where, Arrow arrow) {
    List<Lane> there = lanes.computeIfAbsent(where, key -> new ArrayList<>());
    if (!there.contains(laneOf(arrow))) {
      there.add(laneOf(arrow));
    }
  }

  private static Lane laneOf(Arrow arrow) {
    return new Lane(arrow.to(), arrow.entry(), arrow.role().pointsLeft());
  }

  Way way(Arrow arrow, Heap heap) {
    Spot from = grid.spot(arrow.from());
    Spot to = grid.spot(arrow.to());
    if (arrow.role() == Heap.Role.PARENT) {
      Spot corner = new Spot(to.row(), from.column());
      boolean isAbove = to.row() < from.row() && to.column() != from.column();
      return isAbove && isClear(arrow, corner, 0, heap) ? Way.UP : Way.BENT;
    }
    if (arrow.role().pointsLeft() ? to.column() >= from.column() : to.column() <= from.column()) {
      return Way.BENT;
    }
    if (arrow.role().isChild()) {
      Spot corner = new Spot(from.row(), to.column());
      boolean isFree = isClear(arrow, corner, 0, heap) && !meetsRightLink(arrow, heap);
      return to.row() > from.row() && isFree ? Way.DOWN : Way.BENT;
    }
    boolean isLevel = from.row() == to.row() && arrow.level() == arrow.entry();
    return isLevel && isClear(arrow, to, arrow.level(), heap) ? Way.STRAIGHT : Way.BENT;
  }

  /**
   * Whether the route from an arrow's node by a corner to its target passes only lower node boxes.
   */
  private boolean isClear(Arrow arrow, Spot corner, int level, Heap heap) {
    return heap.nodes().stream()
        .map(Heap.Node::name)
        .filter(node -> !node.equals(arrow.from()) && !node.equals(arrow.to()))
        .filter(node -> floors.applyAsInt(node) > level)
        .map(grid::spot)
        .noneMatch(
            spot ->
                spot.isBetween(grid.spot(arrow.from()), corner)
                    || spot.isBetween(corner, grid.spot(arrow.to())));
  }

  /** Whether a link to a left child would run along one that comes from the other side. */
  private boolean meetsRightLink(Arrow arrow, Heap heap) {
    Spot from = grid.spot(arrow.from());
    return arrow.role() == Heap.Role.LEFT
        && Arrow.in(heap).stream()
            .filter(other -> other.role() == Heap.Role.RIGHT)
            .anyMatch(
                other ->
                    grid.spot(other.from()).row() == from.row()
                        && grid.spot(other.from()).column() < from.column()
                        && grid.spot(other.to()).column() > grid.spot(arrow.to()).column());
  }

  boolean needsChannel(Arrow arrow) {
    return leavingGutter(arrow) != enteringGutter(arrow);
  }

  /** A gutter has the number of the column on its right. */
  int leavingGutter(Arrow arrow) {
    return grid.spot(arrow.from()).column() + (arrow.role().pointsLeft() ? 0 : 1);
  }

  int enteringGutter(Arrow arrow) {
    return grid.spot(arrow.to()).column() + (arrow.role().pointsLeft() ? 1 : 0);
  }

  int inGutter(int gutter) {
    return gutters.getOrDefault(gutter, List.of()).size();
  }

  int inChannel(int row) {
    return channels.getOrDefault(row, List.of()).size();
  }

  /** The number of an arrow's lane in a gutter, from the left. */
  int inGutter(int gutter, Arrow arrow) {
    return gutters.get(gutter).indexOf(laneOf(arrow));
  }

  /** The number of an arrow's lane in its channel, from the top. */
  int inChannel(Arrow arrow) {
    return channels.get(grid.spot(arrow.to()).row()).indexOf(laneOf(arrow));
  }
}
