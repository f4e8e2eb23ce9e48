package myriad.engine.search;

import java.util.List;
import java.util.Optional;
import myriad.engine.result.Trace;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Threads;
import myriad.engine.work.Budget;
import myriad.logic.State;

/** Explicit-state search from one given state, which need not be initial. It needs no solver. */
public final class LocalSearch {
  private LocalSearch() {}

  /**
   * What a search has found.
   *
   * @param way the moves to a violation
   * @param extent how far it has looked
   */
  public record Finding(Optional<Trace> way, String extent) {}

  /**
   * Initial states that differ from a given one in what the program leaves free, the plainest
   * first.
   */
  public static List<State> startsLike(FiniteInstance instance, State seed) {
    return new SeedVariations(instance, new Relevance(instance), new Cancellation())
        .from(List.of(seed));
  }

  /** Looks for a run that leads from any state to a fault or to a false claim. */
  public static Finding from(
      State state,
      TransitionSystem system,
      List<Invariant> claims,
      Threads ofFaults,
      Budget budget) {
    FiniteInstance instance =
        new FiniteInstance(system.startingAnywhere(), claims, ofFaults, state.universe().threads());
    Explorer explorer =
        new Explorer(
            new SearchSpace(instance, budget.cancellation()),
            List.of(state),
            List.of(),
            0,
            SearchBounds.BESIDE_OTHERS.memoryOfASweep(1));
    for (List<Explorer.Turn> round = explorer.round();
        explorer.violations().isEmpty() && !round.isEmpty() && !budget.isSpent();
        round = explorer.round()) {
      SearchThreads.ALONE.finish(round);
      explorer.pool();
    }
    return new Finding(
        explorer.violations().keySet().stream().findFirst().map(it -> explorer.finding(it).trace()),
        explorer.extent());
  }
}
