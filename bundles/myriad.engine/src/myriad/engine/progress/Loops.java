package myriad.engine.progress;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.liveness.automata.Components;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;

/**
 * The cycles of the control-flow graph that a thread could follow for ever while no call returns.
 * Steps are known by their places in the system.
 */
final class Loops {
  private final ControlGraph graph;
  private final Map<Step, Integer> indices;
  private final Predicate<Integer> isInCall;
  private final BitSet backwards = new BitSet();
  private List<ControlGraph.Edge> edges;

  Loops(TransitionSystem system, List<String> operations, Map<Step, Integer> indices) {
    this.graph = new ControlGraph(system);
    this.indices = indices;
    this.isInCall =
        node -> !Collections.disjoint(graph.procedures(graph.nodes().get(node)), operations);
    this.edges =
        graph.edges().stream()
            .filter(it -> !isInCall.test(it.source()) || isInCall.test(it.target()))
            .toList();
    Set<Integer> seen = new HashSet<>();
    Stream.of(false, true)
        .forEach(
            inCall ->
                IntStream.range(0, graph.size())
                    .filter(it -> isInCall.test(it) == inCall)
                    .forEach(it -> findBackEdges(it, seen, new HashSet<>())));
    remove(new BitSet());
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
    edges =
        Components.onCycles(
            edges.stream().filter(it -> !steps.get(indices.get(it.step()))).toList(),
            ControlGraph.Edge::source,
            ControlGraph.Edge::target);
  }

  BitSet steps() {
    return steps(edge -> true);
  }

  BitSet stepsOfCalls() {
    return steps(edge -> isInCall.test(edge.source()));
  }

  /** Those of calls that go back to the head of a loop. */
  BitSet backEdges() {
    BitSet steps = stepsOfCalls();
    steps.and(backwards);
    return steps;
  }

  private BitSet steps(Predicate<ControlGraph.Edge> wanted) {
    BitSet steps = new BitSet();
    edges.stream().filter(wanted).forEach(it -> steps.set(indices.get(it.step())));
    return steps;
  }
}
