package myriad.engine.display;

import java.util.Optional;
import myriad.logic.State;

/**
 * One frame of a counterexample as a user steps through it: a step, or the state in which a real
 * run starts.
 *
 * @param step empty at the start, where the states before and after are the same
 */
public record Frame(Optional<StepView> step, Side before, Side after) {
  /** One state, in three forms. */
  public record Side(State state, ShownState snapshot, Heap heap) {}

  /** Whether there are two states to show. A step that faults leaves the state as it was. */
  public boolean moves() {
    return !before.state().equals(after.state());
  }
}
