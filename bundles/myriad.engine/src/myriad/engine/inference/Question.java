package myriad.engine.inference;

/** What is to be shown. It leaves out where the other threads are, so one proof serves often. */
sealed interface Question {
  /** That an instance holds in every initial state. */
  record Starts(FactInstance goal) implements Question {}

  /** That an instance holds after the step with this index. */
  record Keeps(int step, FactInstance goal) implements Question {}

  /** That the step with this index passes the check that is this one of its actions. */
  record Passes(int step, int action) implements Question {}
}
