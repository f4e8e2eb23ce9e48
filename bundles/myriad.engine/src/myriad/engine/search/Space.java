package myriad.engine.search;

import java.util.Map;
import java.util.function.Predicate;
import myriad.engine.executor.Machine;
import myriad.engine.executor.Reductions;
import myriad.engine.system.Step;
import myriad.engine.task.Cancellation;
import myriad.logic.State;

/** What all strategies for one subject share. They only read it, so they can run side by side. */
record Space(
    Subject subject,
    Relevance relevance,
    Attempts attempts,
    Map<Step, Impact> impacts,
    Cancellation stop) {

  private static final int CELLS_OF_A_SMALL_HEAP = 8;

  Space(Subject subject, Cancellation stop) {
    this(subject, new Relevance(subject), new Attempts(subject), Impact.ofSteps(subject), stop);
  }

  Impact impactOf(Run.Attempt attempt) {
    return impacts.get(attempt.step());
  }

  /** A machine for the subject, with some of the reductions that its steps allow. */
  Machine machine(
      Predicate<Impact> keepsTurn, Predicate<Impact> goesFirst, boolean renamesThreads) {
    return new Machine(
        subject.system(),
        subject.threads(),
        new Reductions(
            relevance::matters,
            relevance::localsOf,
            step -> keepsTurn.test(impacts.get(step)),
            step -> goesFirst.test(impacts.get(step)),
            renamesThreads && !relevance.includesOrder(),
            !relevance.includesGarbage()),
        subject.numerals());
  }

  /** How much dearer an evaluation is in this state than in a small one. */
  static int weight(State state) {
    return 1 + state.universe().addresses() / CELLS_OF_A_SMALL_HEAP;
  }

  /** Whether a step has led to a state that is not worth following. */
  static boolean overflows(Impact impact, State after) {
    return impact.multiplies() && SmallInstance.hasHugeNumber(after);
  }
}
