package myriad.engine.invariance;

import java.util.List;
import myriad.engine.task.Threads;

/**
 * Identifies a solver query in the cache, apart from its supports.
 *
 * @param claim the number of a claim, or {@link #NO_CLAIM}
 * @param mapping the thread for each of the claim's thread variables
 */
record Query(Threads threads, Transition transition, int claim, List<Integer> mapping, Side side) {
  /** The question is whether the transition can happen at all. */
  static final int NO_CLAIM = -1;

  static Query of(Threads threads, Transition transition, VerificationCondition goal) {
    return new Query(threads, transition, goal.claim().number(), goal.mapping(), goal.side());
  }

  static Query of(Threads threads, Transition transition) {
    return new Query(threads, transition, NO_CLAIM, List.of(), Side.ANY);
  }
}
