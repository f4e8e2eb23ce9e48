package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/** A symbolic state: a signal for each variable, and for the control node of each thread. */
final class SymbolicFrame {
  /** Those of the globals, and then the locals of each thread. */
  private final List<Map<Variable, Signal>> values = new ArrayList<>();

  private final Signal.Scalar[] nodes;

  SymbolicFrame(int threads) {
    nodes = new Signal.Scalar[threads + 1];
    Stream.generate(HashMap<Variable, Signal>::new).limit(nodes.length).forEach(values::add);
  }

  SymbolicFrame copy() {
    SymbolicFrame copy = new SymbolicFrame(nodes.length - 1);
    for (int thread = 0; thread < nodes.length; thread++) {
      copy.values.get(thread).putAll(values.get(thread));
      copy.nodes[thread] = nodes[thread];
    }
    return copy;
  }

  /** The thread of a global is 0. */
  Signal get(Variable variable, int thread) {
    Signal signal = values.get(thread).get(variable);
    if (signal == null) {
      throw new UnsupportedFormulaException("reads " + variable.name());
    }
    return signal;
  }

  void set(Variable variable, int thread, Signal value) {
    values.get(thread).put(variable, value);
  }

  Signal.Scalar node(int thread) {
    return nodes[thread];
  }

  void setNode(int thread, Signal.Scalar node) {
    nodes[thread] = node;
  }

  /** The threads that may be present. */
  int[] threads() {
    return IntStream.range(1, nodes.length)
        .filter(it -> nodes[it].most() != ControlGraph.ABSENT)
        .toArray();
  }

  /**
   * Whether some globals and all locals have the same signals in another frame, one thread aside.
   */
  boolean agreesBeside(int thread, SymbolicFrame other, Set<Variable> globals) {
    return globals.stream().allMatch(it -> values.get(0).get(it) == other.values.get(0).get(it))
        && IntStream.range(1, nodes.length)
            .allMatch(it -> it == thread || values.get(it).equals(other.values.get(it)));
  }
}
