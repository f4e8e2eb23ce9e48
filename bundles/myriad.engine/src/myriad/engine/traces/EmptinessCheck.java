package myriad.engine.traces;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.traces.check.LocationVector;
import myriad.engine.traces.check.TraceCertificate;

/**
 * The inclusion check: a breadth-first search for an interleaving that the automaton does not
 * accept. For each node of the {@link InterleavingGraph} it keeps an antichain of sets of facts,
 * since whatever is accepted with fewer facts is accepted with more.
 */
final class EmptinessCheck {
  /** A node of the interleaving graph, the facts known there, and the step that led to it. */
  private static final class Point {
    private final InterleavingGraph.Node node;
    private final BitSet facts;
    private final Point parent;
    private final Letter letter;
    private boolean superseded;

    Point(InterleavingGraph.Node node, BitSet facts, Point parent, Letter letter) {
      this.node = node;
      this.facts = facts;
      this.parent = parent;
      this.letter = letter;
    }
  }

  private final AlternatingAutomaton automaton;

  /** By the numbers of the nodes; null where none was reached. */
  private final List<List<Point>> antichains = new ArrayList<>();

  private final Deque<Point> waiting = new ArrayDeque<>();
  private int reached;

  EmptinessCheck(InterleavingGraph graph, AlternatingAutomaton automaton) {
    this.automaton = automaton;

    reach(new Point(graph.start(), automaton.accepting(), null, null));
  }

  boolean isOver() {
    return waiting.isEmpty();
  }

  /** How many points it has come to. */
  int reached() {
    return reached;
  }

  /**
   * Expands the next point, or returns the trace to it if its facts do not exclude an error
   * condition.
   */
  Optional<Interleaving> advance() {
    Point point = waiting.remove();
    if (point.superseded) {
      return Optional.empty();
    }
    for (ErrorCondition goal : point.node.goals()) {
      if (!automaton.excludes(point.facts, goal)) {
        return Optional.of(new Interleaving(lettersTo(point), goal));
      }
    }
    for (Point successor : successors(point)) {
      reach(pastForcedSteps(successor));
    }
    return Optional.empty();
  }

  /** The antichains, by their locations. */
  Map<LocationVector, List<BitSet>> points() {
    Map<LocationVector, List<BitSet>> points = new HashMap<>();
    for (List<Point> antichain : antichains) {
      if (antichain != null) {
        points.put(
            antichain.get(0).node.locations(),
            antichain.stream().map(point -> point.facts).toList());
      }
    }
    return points;
  }

  /**
   * Skips points that partial-order reduction leaves with a single successor, which need not be
   * stored.
   */
  private Point pastForcedSteps(Point point) {
    List<Point> next = point.node.hasFirstMover() ? successors(point) : List.of();
    return next.size() == 1 ? pastForcedSteps(next.get(0)) : point;
  }

  private List<Point> successors(Point point) {
    List<Letter> letters = point.node.letters();
    List<Point> successors = new ArrayList<>(letters.size());
    for (int place = 0; place < letters.size(); place++) {
      BitSet after = automaton.after(point.facts, letters.get(place));
      if (!after.get(AlternatingAutomaton.IMPOSSIBLE)) {
        successors.add(new Point(point.node.successor(place), after, point, letters.get(place)));
      }
    }
    return successors;
  }

  private void reach(Point point) {
    List<Point> antichain = antichain(point.node.number());
    for (int i = antichain.size() - 1; i >= 0; i--) {
      BitSet old = antichain.get(i).facts;
      if (TraceCertificate.isSubset(old, point.facts)) {
        return;
      }
      if (TraceCertificate.isSubset(point.facts, old)) {
        antichain.remove(i).superseded = true;
      }
    }
    antichain.add(point);
    waiting.add(point);
    reached++;
  }

  private List<Point> antichain(int node) {
    while (antichains.size() <= node) {
      antichains.add(null);
    }
    if (antichains.get(node) == null) {
      antichains.set(node, new ArrayList<>(2));
    }
    return antichains.get(node);
  }

  private static List<Letter> lettersTo(Point end) {
    Deque<Letter> letters = new ArrayDeque<>();
    for (Point point = end; point.parent != null; point = point.parent) {
      letters.addFirst(point.letter);
    }
    return List.copyOf(letters);
  }
}
