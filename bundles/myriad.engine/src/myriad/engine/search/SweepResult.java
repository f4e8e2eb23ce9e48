package myriad.engine.search;

import java.util.List;
import java.util.Map;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.task.Cancellation;
import myriad.logic.State;

/**
 * The result of a breadth-first search from some initial states.
 *
 * @param violations a shortest counterexample to each property that was seen to be false
 * @param hasEnded whether it has expanded every state
 */
public record SweepResult(Map<Property, Failure> violations, int states, boolean hasEnded) {
  private static final int EFFORT_OF_A_TURN = 200;

  /** A number that still grows after so many states is taken to be unbounded. */
  private static final int FIRST_STATES = 20_000;

  /**
   * Searches to the end, or for a little longer than to the first violation.
   *
   * @param onlyIfBounded whether it gives up when some number keeps growing
   */
  public static SweepResult of(
      FiniteInstance instance, List<State> initial, boolean onlyIfBounded, Cancellation stop) {
    List<State> proper =
        initial.stream().filter(it -> instance.wrongValueIn(it).isEmpty()).toList();
    Sweep sweep =
        Sweep.forShortest(new SearchSpace(instance, stop), proper, SearchBounds.memory() / 2);
    int most = Integer.MAX_VALUE;
    while (sweep.canGoOn()
        && sweep.states() < most
        && (!onlyIfBounded || sweep.states() < FIRST_STATES || sweep.looksBounded())) {
      sweep.work(EFFORT_OF_A_TURN);
      if (!sweep.violations.found().isEmpty()) {
        most = Math.min(most, 2 * sweep.states() + 1000);
      }
    }
    return new SweepResult(sweep.violations.found(), sweep.states(), sweep.hasEnded());
  }
}
