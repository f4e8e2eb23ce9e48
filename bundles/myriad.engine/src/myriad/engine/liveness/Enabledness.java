package myriad.engine.liveness;

import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * When a thread counts as able to move in a run that is shown. In doubt one is, so that no unfair
 * run is shown.
 */
final class Enabledness {
  private final Readiness readiness;
  private final Set<Integer> creating;

  Enabledness(TransitionSystem system) {
    this.readiness = new Readiness(system);
    // A state has only so many identities, and to lack one for a new thread is not to wait.
    this.creating =
        system.steps().stream()
            .filter(Step::creates)
            .map(Step::statement)
            .collect(Collectors.toSet());
  }

  /** A formula about {@link Variable#ME} at a location. */
  Term at(int location) {
    return isExact(location) ? readiness.at(location).orElseThrow() : Terms.TRUE;
  }

  boolean isExact(int location) {
    return !creating.contains(location) && readiness.at(location).isPresent();
  }
}
