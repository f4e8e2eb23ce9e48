package myriad.engine.invariance;

import java.util.HashMap;
import java.util.Map;
import myriad.engine.system.Clause;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The number of verification conditions of an induction, found without generating them.
 *
 * @param conjuncts those of all invariants
 * @param conditions one for each step, each conjunct, and each way of choosing its threads
 */
public record ConditionCount(int conjuncts, long conditions) {
  public static ConditionCount of(Task task) {
    int conjuncts = 0;
    Map<Integer, Integer> waysByThreads = new HashMap<>();
    long atEachStep = 0;
    for (Invariant invariant : task.invariants()) {
      for (Clause clause : invariant.clauses()) {
        for (Term conjunct : Terms.conjuncts(clause.formula())) {
          conjuncts++;
          int threads = Terms.threadParameters(conjunct).size();
          atEachStep += waysByThreads.computeIfAbsent(threads, n -> ways(n, task));
        }
      }
    }
    return new ConditionCount(conjuncts, atEachStep * task.system().steps().size());
  }

  private static int ways(int threads, Task task) {
    try {
      return Mappings.of(threads, true, task.threads()).size();
    } catch (UnsupportedFormulaException e) {
      // Induction declines such a conjunct, at each step.
      return 1;
    }
  }
}
