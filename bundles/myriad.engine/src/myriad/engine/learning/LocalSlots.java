package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import myriad.engine.analysis.ControlGraph;
import myriad.logic.Domains;
import myriad.logic.Sort;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The locals as lemmas see them. Those of one name and sort share a slot, so that a lemma can hold
 * in several procedures. At each control node, a slot stands for at most one local.
 */
final class LocalSlots {
  /** Those of two threads must fit a long. */
  static final int MOST = 32;

  private record Key(String name, Sort sort) {}

  private final List<Key> keys = new ArrayList<>();
  private final List<Map<Integer, Variable>> byNode = new ArrayList<>();

  /**
   * Assigns the slots.
   *
   * @param isWide whether dead locals get one. In a linearizability proof, a caller's local that
   *     the callee shadows also gets one only then, since the goals relate the two.
   */
  LocalSlots(LearningProblem problem, boolean isWide) {
    ControlGraph flow = problem.flow();
    List<Set<Variable>> live = flow.live(problem.claims());
    List<Variable> locals = problem.system().locals();
    // What a dead local says of a heap, a variable for records can say too.
    boolean keepsDead = isWide && problem.system().records().isEmpty();
    for (int node = 0; node < flow.size(); node++) {
      List<String> running = flow.procedures(flow.nodes().get(node));
      Map<Integer, Variable> here = new TreeMap<>();
      List<Variable> visible =
          locals.stream()
              .filter(
                  it ->
                      live.get(byNode.size()).contains(it)
                          || keepsDead
                              && !Domains.isControl(it)
                              && running.contains(it.procedure()))
              .filter(it -> !it.isHidden() || !problem.object().contains(it))
              .filter(
                  it ->
                      running.contains(it.procedure())
                          || !problem.object().contains(it)
                              && locals.stream()
                                      .filter(other -> other.name().equals(it.name()))
                                      .count()
                                  == 1)
              .sorted(Comparator.comparingInt(it -> -running.indexOf(it.procedure())))
              .toList();
      for (Variable local : node == ControlGraph.ABSENT ? List.<Variable>of() : visible) {
        if (here.putIfAbsent(number(local.name(), local.declared()), local) != null
            && (isWide || problem.object().isEmpty())) {
          here.putIfAbsent(number(local.name() + "^", local.declared()), local);
        }
      }
      byNode.add(here);
    }
    if (keys.size() > MOST) {
      throw new UnsupportedFormulaException("has too many locals");
    }
  }

  private int number(String name, Sort sort) {
    Key key = new Key(name, sort);
    if (!keys.contains(key)) {
      keys.add(key);
    }
    return keys.indexOf(key);
  }

  int size() {
    return keys.size();
  }

  /** The logical variable for a slot of the first or the second thread of a lemma. */
  Variable variable(int slot, int thread) {
    return Variable.logical(
        keys.get(slot).name() + "@" + slot + "." + thread, keys.get(slot).sort());
  }

  OptionalInt of(Variable local) {
    int slot = keys.indexOf(new Key(local.name(), local.declared()));
    return slot < 0 ? OptionalInt.empty() : OptionalInt.of(slot);
  }

  /** The local in each slot that has one at a node. */
  Map<Integer, Variable> at(int node) {
    return byNode.get(node);
  }
}
