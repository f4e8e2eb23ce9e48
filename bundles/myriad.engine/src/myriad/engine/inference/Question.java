package myriad.engine.inference;

/**
 * The goal of a verification condition. It omits the locations of the threads that do not move, so
 * that one proof can be reused for many of them.
 */
sealed interface Question {
  /** Initiation: the instance holds in every initial state. */
  record Starts(FactInstance goal) implements Question {}

  /** Consecution: the instance holds after the step with this index. */
  record Keeps(int step, FactInstance goal) implements Question {}

  /** Safety: the check at this action index of the step does not fail. */
  record Passes(int step, int action) implements Question {}
}
