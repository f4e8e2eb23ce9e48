package myriad.engine.execution;

import myriad.engine.system.Action;
import myriad.logic.State;

/** What comes of a thread's attempt to take a step. */
public sealed interface Outcome {

  /** The thread cannot take this step here with these choices. */
  record Disabled() implements Outcome {}

  /** The thread took the step. */
  record Moved(State after) implements Outcome {}

  /** A check of the step was false, which ends the run. */
  record Faulted(Action.Check check) implements Outcome {}
}
