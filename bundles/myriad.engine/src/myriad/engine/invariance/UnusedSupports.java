package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import myriad.engine.invariance.Round.Condition;
import myriad.engine.result.Warning;
import myriad.engine.task.Plan;

/**
 * Finds, from unsat cores, the supports that can be deleted from a proof graph. Where a proof uses
 * an invariant outside the graph, a listed one might have served instead, so nothing is said there.
 */
final class UnusedSupports {
  private UnusedSupports() {}

  static List<Warning> in(InductionContext context, BitSet proved, List<Condition> proofs) {
    Claims claims = context.claims();
    List<Warning> warnings = new ArrayList<>();
    for (Plan.Support support : context.plan().supports()) {
      BitSet goal = claims.of(support.goal());
      if (!goal.isEmpty()
          && !goal.intersects(claims.of(support))
          && goal.stream().allMatch(proved::get)
          && proofs.stream()
              .filter(proof -> goal.get(proof.claim()) && appliesTo(support, proof))
              .allMatch(proof -> doesWithout(context, support, goal, proof))) {
        warnings.add(
            new Warning(
                support.reference(),
                "the proof of " + support.goal() + " does not use this support here"));
      }
    }
    return warnings;
  }

  private static boolean doesWithout(
      InductionContext context, Plan.Support support, BitSet goal, Condition proof) {
    BitSet uses = (BitSet) proof.uses().clone();
    uses.andNot(goal);
    if (uses.intersects(context.claims().of(support))) {
      return false;
    }
    for (Plan.Support other : context.plan().supports()) {
      if (other.goal().equals(support.goal()) && appliesTo(other, proof)) {
        uses.andNot(context.claims().of(other));
      }
    }
    return uses.isEmpty();
  }

  private static boolean appliesTo(Plan.Support support, Condition proof) {
    int statement = proof.transition().statement();
    return support.ownSteps().contains(statement) || support.otherSteps().contains(statement);
  }
}
