package myriad.engine.progress;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.liveness.automata.Components;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;

/**
 * The cycles of the control-flow graph that are not yet proved to terminate. Steps are identified
 * by their indices in the system.
 */
final class Loops {
  private final Map<Step, Integer> indices = new IdentityHashMap<>();
  private final IntPredicate mustEnd;
  private final BitSet backwards = new BitSet();
  private List<ControlGraph.Edge> edges;

  /** Omits the edges that exit the region whose loops must end. */
  private Loops(TransitionSystem system, ControlGraph graph, IntPredicate mustEnd) {
    system.steps().forEach(step -> indices.put(step, indices.size()));
    this.mustEnd = mustEnd;
    this.edges =
        graph.edges().stream()
            .filter(it -> !mustEnd.test(it.source()) || mustEnd.test(it.target()))
            .toList();
    Set<Integer> seen = new HashSet<>();
    Stream.of(false, true)
        .forEach(
            isInside ->
                IntStream.range(0, graph.size())
                    .filter(it -> mustEnd.test(it) == isInside)
                    .forEach(it -> findBackEdges(it, seen, new HashSet<>())));
    remove(new BitSet());
  }

  /**
   * The cycles of a run in which no call of some procedures returns. Those within the calls must
   * end.
   */
  static Loops ofCalls(TransitionSystem system, List<String> operations) {
    ControlGraph graph = new ControlGraph(system);
    return new Loops(
        system,
        graph,
        node -> !Collections.disjoint(graph.procedures(graph.nodes().get(node)), operations));
  }

  /**
   * The cycles of a run in which no thread leaves some statements. Those among the statements must
   * end.
   */
  static Loops within(TransitionSystem system, IntPredicate statements) {
    ControlGraph graph = new ControlGraph(system);
    return new Loops(system, graph, node -> statements.test(graph.nodes().get(node).statement()));
  }

  int indexOf(Step step) {
    return indices.get(step);
  }

  private void findBackEdges(int node, Set<Integer> seen, Set<Integer> path) {
    if (seen.add(node)) {
      path.add(node);
      for (ControlGraph.Edge edge : edges.stream().filter(it -> it.source() == node).toList()) {
        if (path.contains(edge.target())) {
          backwards.set(indices.get(edge.step()));
        }
        findBackEdges(edge.target(), seen, path);
      }
      path.remove(node);
    }
  }

  /** Takes some steps away, and with them all that is then on no cycle. */
  void remove(BitSet steps) {
    edges = without(steps);
  }

  private List<ControlGraph.Edge> without(BitSet steps) {
    return Components.onCycles(
        edges.stream().filter(it -> !steps.get(indexOf(it.step()))).toList(),
        ControlGraph.Edge::source,
        ControlGraph.Edge::target);
  }

  /** The steps that lie on a cycle which has none of some others. */
  BitSet stepsWithout(BitSet others) {
    return steps(without(others).stream());
  }

  BitSet steps() {
    return steps(edges.stream());
  }

  BitSet stepsToEnd() {
    return steps(edges.stream().filter(edge -> mustEnd.test(edge.source())));
  }

  /** Those of the steps to end that go back to the head of a loop. */
  BitSet backEdges() {
    BitSet steps = stepsToEnd();
    steps.and(backwards);
    return steps;
  }

  private BitSet steps(Stream<ControlGraph.Edge> some) {
    BitSet steps = new BitSet();
    some.forEach(it -> steps.set(indexOf(it.step())));
    return steps;
  }
}
