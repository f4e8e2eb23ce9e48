package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.Bench;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/** Proves goals at one transition. They share a solver, whose facts grow only as they need. */
final class TransitionProver implements AutoCloseable {
  /** Goals that may assume less come first. */
  private static final Comparator<Goal> ORDER =
      Comparator.comparingInt(Goal::actions).thenComparingInt(Goal::threads);

  private final Hypotheses hypotheses;
  private final Prover prover;
  private int actions;
  private int threads;

  /** Prepares a prover. One with patience also has the supports for the threads not named. */
  TransitionProver(Hypotheses hypotheses, Prover.Effort effort) {
    this.hypotheses = hypotheses;
    this.prover = new Prover(hypotheses.bench().z3(), effort);
    if (effort instanceof Prover.Patient) {
      prover.assume(hypotheses.step().isWellFormed(hypotheses.claims().system()));
      hypotheses.forEachUniversal(prover::assume);
    }
  }

  /** Tries claims quickly. The result leaves out those that hold without any support. */
  static Map<Integer, Finding> tryAll(
      Bench bench, Claims claims, List<Conjunct> supports, Transition transition, BitSet open) {
    Map<Integer, Finding> findings = new HashMap<>();
    SymbolicStep step;
    try {
      step = transition.encode(claims.system(), bench.vocabulary());
    } catch (UnsupportedFormulaException e) {
      open.stream().forEach(number -> findings.put(number, unsupported(transition, e)));
      return findings;
    }
    List<Goal> goals = new ArrayList<>();
    for (Claim claim : claims.in(open)) {
      try {
        goals.addAll(Goal.of(claim, transition, step, bench));
      } catch (UnsupportedFormulaException e) {
        findings.put(claim.number(), unsupported(transition, e));
      }
    }
    goals.sort(ORDER);
    Hypotheses hypotheses = new Hypotheses(bench, claims, supports, step);
    try (TransitionProver prover = new TransitionProver(hypotheses, new Prover.Quick())) {
      for (Goal goal : goals) {
        Finding soFar = findings.get(goal.claim().number());
        if (soFar == null || soFar instanceof Finding.Holds) {
          findings.merge(goal.claim().number(), prover.prove(goal), TransitionProver::both);
        }
      }
    }
    return findings;
  }

  /** Proves a goal that comes no earlier in {@link #ORDER} than the last one. */
  Finding prove(Goal goal) {
    if (goal.actions() < actions) {
      throw new IllegalStateException("a goal may not assume what the prover does");
    }
    for (; actions < goal.actions(); actions++) {
      prover.assume(hypotheses.step().conditions().get(actions));
    }
    while (threads < goal.threads()) {
      hypotheses.assumeFor(++threads, prover);
    }
    Prover.Answer answer = prover.prove(goal.premise(), goal.formula());
    if (answer instanceof Prover.Proved proved) {
      return new Finding.Holds(proved.labels());
    }
    boolean exhausted = !((Prover.Unproved) answer).gaveUp();
    return new Finding.Undecided("The prover found no proof.", exhausted);
  }

  /** The finding for two cases of a claim, of which the first holds. */
  static Finding both(Finding first, Finding second) {
    if (!(second instanceof Finding.Holds holds)) {
      return second;
    }
    BitSet uses = (BitSet) holds.uses().clone();
    uses.or(((Finding.Holds) first).uses());
    return new Finding.Holds(uses);
  }

  static Finding unsupported(Transition transition, UnsupportedFormulaException e) {
    return new Finding.Undecided(
        "The condition at line "
            + transition.span().line()
            + " cannot be encoded: "
            + e.getMessage()
            + ".",
        true);
  }

  @Override
  public void close() {
    prover.close();
  }
}
