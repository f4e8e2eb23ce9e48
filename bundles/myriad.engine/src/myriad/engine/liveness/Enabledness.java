package myriad.engine.liveness;

import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Over-approximates when a thread is enabled, so that a reported counterexample is certainly fair.
 */
final class Enabledness {
  private final Readiness readiness;
  private final Set<Integer> creating;

  Enabledness(TransitionSystem system) {
    this.readiness = new Readiness(system);
    // A finite state may have no free thread id, but that does not disable thread creation.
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
