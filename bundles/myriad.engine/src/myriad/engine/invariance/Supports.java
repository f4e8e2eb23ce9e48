package myriad.engine.invariance;

import java.util.BitSet;
import java.util.List;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.task.Plan;

/**
 * The supporting invariants: the conjuncts that each verification condition of a round may assume.
 * The sets that it gives must not be changed.
 *
 * @param assumed those that hold before a step
 * @param axioms those that are proved to hold in any state
 */
record Supports(Claims claims, Plan plan, BitSet assumed, BitSet axioms) {

  BitSet of(Transition transition, VerificationCondition goal) {
    if (transition instanceof Transition.Start) {
      return axioms;
    }
    // A graph cannot name supports for an assertion or a fault, so those may use all.
    if (!plan.strict() || !(goal.claim() instanceof Conjunct conjunct)) {
      return assumed;
    }
    boolean own = goal.mapping().contains(SymbolicStep.MOVER);
    BitSet named = claims.of(conjunct.invariant().name());
    for (Plan.Support support : supportsOf(conjunct)) {
      if ((own ? support.ownSteps() : support.otherSteps()).contains(transition.statement())) {
        named.or(claims.of(support));
      }
    }
    named.and(assumed);
    named.or(axioms);
    return named;
  }

  private List<Plan.Support> supportsOf(Conjunct conjunct) {
    String name = conjunct.invariant().name();
    return plan.supports().stream().filter(support -> support.goal().equals(name)).toList();
  }
}
