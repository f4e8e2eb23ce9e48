package myriad.engine.nets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import myriad.engine.work.Budget;

/**
 * Backward reachability from a target, over boxes, those nearest to an initial marking first.
 * Without upper bounds it is backward coverability over upward-closed sets.
 */
final class BackwardSearch {

  /** How a search ends. */
  sealed interface End {}

  /**
   * A fixpoint: every predecessor of these boxes is in one of them, or is known to be unreachable.
   */
  record Closed(List<Box> boxes) implements End {}

  /** An initial marking was reached. The run may be spurious unless the search is exact. */
  record Reached(FiringSequence run) implements End {}

  /** The time or the memory is used up. */
  record Stopped(int boxes) implements End {}

  /** A box, and its path to the target: none for a box of the target itself. */
  private record Node(Box box, long rank, int depth, int order, Optional<Successor> way) {}

  private record Successor(FiringRule rule, Node next) {}

  private final Net net;
  private final StateEquation equation;
  private final Optional<ForwardCover> cover;
  private final boolean exact;
  private final BoxSet seen;
  private final Queue<Node> waiting =
      new PriorityQueue<>(Comparator.comparingLong(Node::rank).thenComparingInt(Node::order));
  private int count;

  /**
   * Prepares a search.
   *
   * @param exact whether to keep upper bounds. Without them it always ends, but with zero tests the
   *     path that it finds may be spurious.
   */
  BackwardSearch(
      Net net,
      NetViews views,
      StateEquation equation,
      Optional<ForwardCover> cover,
      boolean exact) {
    this.cover = cover;
    this.net = net;
    this.equation = equation;
    this.exact = exact;
    this.seen = new BoxSet(net.places().size(), views.excluded());
  }

  End from(List<Box> target, int mostBoxes, Budget budget) {
    BooleanSupplier mustStop = () -> count > mostBoxes || budget.isSpent();
    boolean complete = addAll(target, Optional.empty(), mustStop);
    List<Box> closed = new ArrayList<>();
    while (complete && !waiting.isEmpty()) {
      Node node = waiting.remove();
      if (net.distanceFromStart(node.box()) == 0) {
        return reached(node);
      }
      if (!seen.isSurpassed(node.box()) && !equation.excludes(node.box())) {
        closed.add(node.box());
        complete = expand(node, mustStop);
      }
    }
    return complete ? new Closed(closed) : new Stopped(count);
  }

  private boolean expand(Node node, BooleanSupplier mustStop) {
    for (FiringRule rule : net.entering(node.box())) {
      if (!addAll(rule.before(node.box()), Optional.of(new Successor(rule, node)), mustStop)) {
        return false;
      }
    }
    return true;
  }

  /** Whether all were added. One transfer can bring so many that the time ends among them. */
  private boolean addAll(List<Box> boxes, Optional<Successor> way, BooleanSupplier mustStop) {
    for (Box box : boxes) {
      if (way.isEmpty() || !way.get().next().box().contains(box)) {
        if (mustStop.getAsBoolean()) {
          return false;
        }
        add(box, way);
      }
    }
    return true;
  }

  private void add(Box found, Optional<Successor> way) {
    Box plain = exact ? found : found.upwards();
    if (equation.knownToExclude(found) || seen.covers(plain)) {
      return;
    }
    Box box = cover.isPresent() ? cover.get().generalised(plain) : plain;
    int depth = way.map(on -> on.next().depth() + 1).orElse(0);
    // An exact search may descend for ever, and must not keep the other boxes waiting.
    long rank = net.distanceFromStart(box) + (exact ? depth / 4 : 0);
    seen.add(box);
    waiting.add(new Node(box, rank, depth, count++, way));
  }

  private Reached reached(Node first) {
    List<FiringRule> rules = new ArrayList<>();
    for (Optional<Successor> way = first.way(); way.isPresent(); way = way.get().next().way()) {
      rules.add(way.get().rule());
    }
    Box start =
        net.initial().stream()
            .flatMap(it -> it.meet(first.box()).stream())
            .findFirst()
            .orElseThrow();
    return new Reached(new FiringSequence(Marking.of(start, 0, net.places().size()), rules));
  }
}
