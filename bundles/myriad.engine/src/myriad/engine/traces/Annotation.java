package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.traces.formula.Literal;

/**
 * A Floyd-Hoare annotation of a safe interleaving, in negated form. At each position it has a
 * formula that no run satisfies there, and that covers all states from which the rest of the
 * interleaving reaches the error.
 */
record Annotation(Interleaving trace, List<Dnf> excluded) {

  /** Makes the annotation at a position from the one after it. */
  @FunctionalInterface
  interface Rule {
    Dnf at(int position, Dnf next);
  }

  static Annotation backwards(Interleaving trace, Dnf last, Rule rule) {
    List<Dnf> excluded = new ArrayList<>(List.of(last));
    for (int position = trace.length() - 1; position >= 0; position--) {
      excluded.add(rule.at(position, excluded.get(excluded.size() - 1)));
    }
    Collections.reverse(excluded);
    return new Annotation(trace, excluded);
  }

  /**
   * The weakest preconditions of the error condition, reduced to unsat cores. Dropping the other
   * conjuncts generalises the proof to interleavings that change them.
   *
   * @param core the guards in the unsat core of the execution
   */
  static Annotation of(
      Interleaving trace, SymbolicExecution execution, BitSet core, Oracle oracle) {
    Rule shrink =
        (position, formula) ->
            Dnf.any(
                formula.cubes(),
                cube ->
                    oracle.isEmpty(cube)
                        ? Dnf.FALSE
                        : Dnf.of(shrink(cube, position, execution, core)));
    return backwards(
        trace,
        shrink.at(trace.length(), trace.goal().cases()),
        (position, next) -> {
          Letter letter = trace.letters().get(position);
          Dnf before = Dnf.any(next.cubes(), cube -> letter.before(cube, core.get(position)));
          return before.equals(next) && !core.get(position) ? next : shrink.at(position, before);
        });
  }

  /** Drops the newest literals first, so that the states of earlier partitions come up again. */
  private static LinearCube shrink(
      LinearCube cube, int position, SymbolicExecution execution, BitSet core) {
    LinearCube needed = cube;
    for (int i = cube.literals().size() - 1; i >= 0; i--) {
      Literal literal = cube.literals().get(i);
      if (execution.excludes(core, position, needed.without(literal))) {
        needed = needed.without(literal);
      }
    }
    return needed;
  }

  /** The states of the annotation, from the goal back to the start. */
  List<LinearCube> states() {
    List<Dnf> fromGoal = new ArrayList<>(excluded);
    Collections.reverse(fromGoal);
    return fromGoal.stream().flatMap(formula -> formula.cubes().stream()).distinct().toList();
  }
}
