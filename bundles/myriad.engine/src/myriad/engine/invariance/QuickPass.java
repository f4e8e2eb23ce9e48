package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/** Settles what it can at one transition: by location, from the cache, or by a quick proof. */
final class QuickPass {
  private final Site site;
  private final Prover.Effort effort;
  private final Tally tally;
  private final Map<Integer, Finding> findings = new HashMap<>();
  private final Map<BitSet, List<Goal>> goalsBySupports = new LinkedHashMap<>();

  private QuickPass(Site site, Prover.Effort effort) {
    this.site = site;
    this.effort = effort;
    this.tally = site.setting().tally();
  }

  /** The findings by claim, without the claims that hold with no support. */
  static Map<Integer, Finding> run(Site site, BitSet claims, Prover.Effort effort) {
    QuickPass pass = new QuickPass(site, effort);
    for (Claim claim : site.setting().claims().in(claims)) {
      try {
        pass.collect(claim);
      } catch (UnsupportedFormulaException e) {
        pass.findings.put(claim.number(), Finding.Undecided.unsupported(site.transition(), e));
      }
    }
    pass.goalsBySupports.forEach(pass::prove);
    return pass.findings;
  }

  private void collect(Claim claim) {
    long start = System.nanoTime();
    Goal.Cases cases = site.cases(claim);
    tally.byLocation(claim, cases.settled(), System.nanoTime() - start);
    for (Goal goal : cases.open()) {
      Optional<Finding> stored = site.recall(goal);
      if (stored.isPresent()) {
        tally.cached(claim);
        findings.merge(claim.number(), stored.get(), Finding::both);
      } else {
        goalsBySupports.computeIfAbsent(site.supportsOf(goal), key -> new ArrayList<>()).add(goal);
      }
    }
  }

  private void prove(BitSet supports, List<Goal> goals) {
    goals.sort(TransitionProver.ORDER);
    try (TransitionProver prover = new TransitionProver(site.hypotheses(supports), effort)) {
      for (Goal goal : goals) {
        Finding soFar = findings.get(goal.claim().number());
        if (soFar == null || soFar instanceof Finding.Holds) {
          findings.merge(goal.claim().number(), prove(prover, goal), Finding::both);
        }
      }
    }
  }

  private Finding prove(TransitionProver prover, Goal goal) {
    long start = System.nanoTime();
    Prover.Answer answer = site.prove(prover, goal);
    long nanos = System.nanoTime() - start;
    if (answer instanceof Prover.Proved proved && !proved.solved()) {
      tally.byLocation(goal.claim(), 1, nanos);
    } else {
      tally.bySolver(goal.claim(), 1, nanos);
      site.setting().journal().spent(goal.claim(), site.transition(), nanos);
    }
    return answer instanceof Prover.Unproved unproved
        ? new Finding.Undecided("The prover found no proof.", !unproved.gaveUp())
        : new Finding.Holds(((Prover.Proved) answer).labels());
  }
}
