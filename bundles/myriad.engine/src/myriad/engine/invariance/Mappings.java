package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.task.Threads;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The case split of parametrized invariance: the ways in which thread variables can coincide with
 * each other and with the thread that moves.
 */
public final class Mappings {
  /** With more, the ways run into the hundred thousands. */
  private static final int MOST_VARIABLES = 8;

  private Mappings() {}

  /**
   * The threads for so many variables, in every way up to renaming the threads that do not move.
   * That is sound also for ordered threads, since these numbers say nothing of the order.
   */
  public static List<List<Integer>> of(int variables, boolean hasMover, Threads threads) {
    if (variables > MOST_VARIABLES) {
      throw new UnsupportedFormulaException(
          "it has more than " + MOST_VARIABLES + " thread variables");
    }
    List<List<Integer>> mappings = List.of(List.of());
    for (int i = 0; i < variables; i++) {
      List<List<Integer>> longer = new ArrayList<>();
      for (List<Integer> mapping : mappings) {
        int named = mapping.isEmpty() ? 0 : Collections.max(mapping);
        int next = Math.max(named, hasMover ? SymbolicStep.MOVER : 0) + 1;
        for (int thread = 1; thread <= Math.min(next, threads.most()); thread++) {
          List<Integer> extended = new ArrayList<>(mapping);
          extended.add(thread);
          longer.add(extended);
        }
      }
      mappings = longer;
    }
    return mappings;
  }
}
