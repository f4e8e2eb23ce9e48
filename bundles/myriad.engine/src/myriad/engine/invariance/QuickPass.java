package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/**
 * The first pass over the verification conditions of one transition. It discharges them
 * syntactically, from the cache, or by a quick proof attempt.
 */
final class QuickPass {
  /** With more supports, each query costs so much that it pays to try without any first. */
  private static final int MANY_SUPPORTS = 500;

  private static final int FEW_TRIES = 8;

  private final EncodedStep encoded;
  private final Prover.Effort effort;
  private final ConditionStatistics statistics;
  private final Map<Integer, Finding> findings = new HashMap<>();
  private final Map<BitSet, List<VerificationCondition>> goalsBySupports = new LinkedHashMap<>();

  private QuickPass(EncodedStep encoded, Prover.Effort effort) {
    this.encoded = encoded;
    this.effort = effort;
    this.statistics = encoded.context().statistics();
  }

  /** The findings by claim, without the claims that hold with no support. */
  static Map<Integer, Finding> run(EncodedStep encoded, BitSet claims, Prover.Effort effort) {
    QuickPass pass = new QuickPass(encoded, effort);
    for (Claim claim : encoded.context().claims().in(claims)) {
      try {
        pass.collect(claim);
      } catch (UnsupportedFormulaException e) {
        pass.findings.put(claim.number(), Finding.Undecided.unsupported(encoded.transition(), e));
      }
    }
    pass.goalsBySupports.forEach(pass::prove);
    return pass.findings;
  }

  private void collect(Claim claim) {
    long start = System.nanoTime();
    VerificationCondition.Cases cases = encoded.cases(claim);
    statistics.byLocation(claim, cases.settled(), System.nanoTime() - start);
    for (VerificationCondition goal : cases.open()) {
      Optional<Finding> stored = encoded.recall(goal);
      if (stored.isPresent()) {
        statistics.cached(claim);
        findings.merge(claim.number(), stored.get(), Finding::both);
      } else {
        goalsBySupports
            .computeIfAbsent(encoded.supportsOf(goal), key -> new ArrayList<>())
            .add(goal);
      }
    }
  }

  private void prove(BitSet supports, List<VerificationCondition> goals) {
    goals.sort(TransitionProver.ORDER);
    if (supports.cardinality() > MANY_SUPPORTS) {
      goals.removeAll(provedAlone(goals));
    }
    try (TransitionProver prover = new TransitionProver(encoded.hypotheses(supports), effort)) {
      for (VerificationCondition goal : goals) {
        Finding soFar = findings.get(goal.claim().number());
        if (soFar == null || soFar instanceof Finding.Holds) {
          findings.merge(goal.claim().number(), prove(prover, goal), Finding::both);
        }
      }
    }
  }

  /** The conditions that need no support. It stops trying once most have needed some. */
  private Set<VerificationCondition> provedAlone(List<VerificationCondition> goals) {
    Set<VerificationCondition> proved = Collections.newSetFromMap(new IdentityHashMap<>());
    try (TransitionProver prover =
        new TransitionProver(encoded.hypotheses(new BitSet()), ProverEfforts.BRIEF.quick())) {
      for (int tried = 0;
          tried < goals.size() && tried - proved.size() < FEW_TRIES + proved.size();
          tried++) {
        VerificationCondition goal = goals.get(tried);
        long start = System.nanoTime();
        Prover.Answer answer = encoded.prove(prover, goal);
        if (answer instanceof Prover.Proved) {
          proved.add(goal);
          findings.merge(
              goal.claim().number(),
              counted(goal, answer, System.nanoTime() - start),
              Finding::both);
        }
      }
    }
    return proved;
  }

  private Finding prove(TransitionProver prover, VerificationCondition goal) {
    long start = System.nanoTime();
    Prover.Answer answer = encoded.prove(prover, goal);
    return counted(goal, answer, System.nanoTime() - start);
  }

  private Finding counted(VerificationCondition goal, Prover.Answer answer, long nanos) {
    if (answer instanceof Prover.Proved proved && !proved.solved()) {
      statistics.byLocation(goal.claim(), 1, nanos);
    } else {
      statistics.bySolver(goal.claim(), 1, nanos);
      encoded.context().log().spent(goal.claim(), encoded.transition(), nanos);
    }
    return answer instanceof Prover.Unproved unproved
        ? new Finding.Undecided("The prover found no proof.", !unproved.gaveUp())
        : new Finding.Holds(((Prover.Proved) answer).labels());
  }
}
