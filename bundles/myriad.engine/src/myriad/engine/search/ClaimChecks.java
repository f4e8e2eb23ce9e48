package myriad.engine.search;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import myriad.engine.executor.Machine;

/** Checks, on one machine, the claims that a step can change. */
final class ClaimChecks {
  /** A claim, compiled when it is first needed. */
  private static final class Watch {
    private final FiniteInstance.Claim claim;
    private Predicate<int[]> holds;

    Watch(FiniteInstance.Claim claim) {
      this.claim = claim;
    }
  }

  private final Machine machine;
  private final Watch[][] byStep;
  private long checks;

  ClaimChecks(SearchSpace space, Machine machine) {
    this.machine = machine;
    Map<FiniteInstance.Claim, Watch> each = new IdentityHashMap<>();
    this.byStep =
        space.instance().system().steps().stream()
            .map(
                step ->
                    space.impacts().get(step).affectedClaims().stream()
                        .map(claim -> each.computeIfAbsent(claim, Watch::new))
                        .toArray(Watch[]::new))
            .toArray(Watch[][]::new);
  }

  boolean sees(int step) {
    return byStep[step].length > 0;
  }

  /** How many claims it has evaluated. */
  long checks() {
    return checks;
  }

  /** Those of the wanted claims that are false after a step. */
  List<FiniteInstance.Claim> falseAfter(
      int step, int[] state, Predicate<FiniteInstance.Claim> isWanted) {
    List<FiniteInstance.Claim> fallen = List.of();
    for (Watch watch : byStep[step]) {
      if (isWanted.test(watch.claim) && !holds(watch, state)) {
        fallen = new ArrayList<>(fallen);
        fallen.add(watch.claim);
      }
    }
    return fallen;
  }

  private boolean holds(Watch watch, int[] state) {
    if (watch.holds == null) {
      watch.holds = machine.formulas().compile(watch.claim.clause().formula(), Map.of());
    }
    checks++;
    return watch.holds.test(state);
  }
}
