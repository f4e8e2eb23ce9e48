package myriad.diagram.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.display.Heap;

/**
 * Gives each heap node of a trace one row and column for all its states. Links to the next node run
 * to the right unless they close a cycle, and a list keeps to one row. Below the lists, a tree has
 * a row for each depth and a column for each node. Later states take precedence.
 */
final class Grid {
  /** Cells without pointers fill rows of at least this length. */
  private static final int LEAST_COLUMNS = 3;

  /** A place in the grid. */
  record Spot(int row, int column) {
    /** Whether it is in the rectangle that two others span. */
    boolean isBetween(Spot one, Spot other) {
      return (row - one.row) * (row - other.row) <= 0
          && (column - one.column) * (column - other.column) <= 0;
    }
  }

  private final Map<String, Optional<String>> latestSuccessor = new LinkedHashMap<>();
  private final Precedence order = new Precedence();
  private final Forest forest;
  private final Set<String> entries = new HashSet<>();
  private final Map<String, Integer> columns = new HashMap<>();
  private final Map<String, Spot> spots = new LinkedHashMap<>();

  Grid(List<Heap> heaps) {
    List<Heap> latestFirst = new ArrayList<>(heaps);
    Collections.reverse(latestFirst);
    latestFirst.forEach(this::note);
    forest = new Forest(latestFirst);
    List<String> names = List.copyOf(latestSuccessor.keySet());
    names.forEach(name -> columns.put(name, order.depth(name)));
    names.forEach(this::pullToSuccessors);
    names.stream().filter(name -> !isAlone(name)).forEach(this::placeChainFrom);
    names.stream().filter(forest::isRoot).forEach(this::placeTree);
    int firstRow = rows();
    latestFirst.stream()
        .flatMap(heap -> Arrow.in(heap).stream())
        .filter(arrow -> arrow.role() == Heap.Role.OTHER)
        .forEach(arrow -> placeUnderReferrer(arrow, firstRow));
    names.stream().filter(it -> !spots.containsKey(it)).forEach(it -> placeAlone(it, firstRow));
  }

  Spot spot(String node) {
    return spots.get(node);
  }

  int rows() {
    return spots.values().stream().mapToInt(Spot::row).max().orElse(-1) + 1;
  }

  int columns() {
    return spots.values().stream().mapToInt(Spot::column).max().orElse(-1) + 1;
  }

  /** Follows each list to its end, so that a ring is cut just before its most important node. */
  private void note(Heap heap) {
    Set<String> seen = new HashSet<>();
    for (Heap.Node start : heap.nodes()) {
      Optional<Heap.Node> at = Optional.of(start);
      while (at.isPresent() && seen.add(at.get().name())) {
        at = note(at.get()).flatMap(heap::node);
      }
    }
  }

  /** Records a node's successor, and returns it. */
  private Optional<String> note(Heap.Node node) {
    Optional<String> successor =
        node.links().stream()
            .filter(link -> link.role() == Heap.Role.NEXT)
            .findFirst()
            .flatMap(Heap.Link::target);
    latestSuccessor.putIfAbsent(node.name(), successor);
    if (node.kind() == Heap.Kind.ENTRY) {
      entries.add(node.name());
    }
    successor.ifPresent(next -> order.add(node.name(), next));
    return successor;
  }

  private boolean isAlone(String node) {
    return !entries.contains(node) && order.isIsolated(node) && !forest.contains(node);
  }

  private void pullToSuccessors(String node) {
    if (order.before(node).isEmpty() && !entries.contains(node)) {
      order.after(node).stream()
          .mapToInt(columns::get)
          .min()
          .ifPresent(next -> columns.put(node, next - 1));
    }
  }

  private void placeTree(String root) {
    int top = rows();
    List<String> nodes = forest.inOrder(root);
    for (int column = 0; column < nodes.size(); column++) {
      spots.put(nodes.get(column), new Spot(top + forest.depth(nodes.get(column)), column));
    }
  }

  private void placeChainFrom(String start) {
    List<String> chain = new ArrayList<>();
    Optional<String> next = Optional.of(start);
    while (next.isPresent() && !spots.containsKey(next.get()) && !forest.contains(next.get())) {
      String node = next.get();
      chain.add(node);
      next = latestSuccessor.get(node).filter(order.after(node)::contains);
    }
    int row = IntStream.range(0, rows()).filter(it -> fits(chain, it)).findFirst().orElse(rows());
    chain.forEach(node -> spots.put(node, new Spot(row, columns.get(node))));
  }

  /** A chain may fill the gaps in the row of a list that it has been part of. */
  private boolean fits(List<String> chain, int row) {
    Set<String> inRow = new HashSet<>(spots.keySet());
    inRow.removeIf(node -> spots.get(node).row() != row);
    return chain.stream().allMatch(node -> isFree(new Spot(row, columns.get(node))))
        && chain.stream()
            .anyMatch(
                node ->
                    !Collections.disjoint(inRow, order.before(node))
                        || !Collections.disjoint(inRow, order.after(node)));
  }

  /** A record that only hangs from another, such as its payload, is one column further right. */
  private void placeUnderReferrer(Arrow arrow, int firstRow) {
    if (spots.containsKey(arrow.from()) && !spots.containsKey(arrow.to())) {
      Spot spot = new Spot(firstRow, spot(arrow.from()).column() + 1);
      while (!isFree(spot)) {
        spot = new Spot(spot.row() + 1, spot.column());
      }
      spots.put(arrow.to(), spot);
    }
  }

  private void placeAlone(String node, int firstRow) {
    int width = Math.max(LEAST_COLUMNS, columns());
    int index = firstRow * width;
    while (!isFree(new Spot(index / width, index % width))) {
      index++;
    }
    spots.put(node, new Spot(index / width, index % width));
  }

  private boolean isFree(Spot spot) {
    return !spots.containsValue(spot);
  }
}
