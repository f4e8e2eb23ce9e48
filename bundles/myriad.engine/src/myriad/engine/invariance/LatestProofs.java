package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.invariance.Round.Condition;
import myriad.engine.invariance.Round.Work;

/**
 * The latest proof of each verification condition, for one range of threads. When candidates join
 * an induction or leave it, a proof stands as long as its unsat core is still assumed.
 */
final class LatestProofs {
  private final Map<Transition, Map<Integer, Condition>> proofs = new IdentityHashMap<>();

  void add(Condition proof) {
    proofs.computeIfAbsent(proof.transition(), key -> new HashMap<>()).put(proof.claim(), proof);
  }

  Condition get(Transition transition, int claim) {
    return proofs.get(transition).get(claim);
  }

  /**
   * Removes from the work the claims whose proofs use only these conjuncts, and returns those
   * proofs.
   */
  List<Condition> settle(Work work, BitSet assumed) {
    List<Condition> standing = new ArrayList<>();
    for (Condition proof : proofs.getOrDefault(work.transition(), Map.of()).values()) {
      if (work.claims().get(proof.claim()) && proof.uses().stream().allMatch(assumed::get)) {
        work.claims().clear(proof.claim());
        standing.add(proof);
      }
    }
    return standing;
  }
}
