package myriad.engine.invariance;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.smt.formula.Expr;
import myriad.smt.solver.Prover;

/**
 * Proves the verification conditions of one transition on one incremental solver, adding hypotheses
 * only as they are needed.
 */
final class TransitionProver implements AutoCloseable {
  /** Goals that may assume less come first. */
  static final Comparator<VerificationCondition> ORDER =
      Comparator.comparingInt(VerificationCondition::actions)
          .thenComparingInt(VerificationCondition::threads);

  private final Hypotheses hypotheses;
  private final Prover.Effort effort;
  private final Set<List<Expr>> assumedAt = new HashSet<>();
  private Prover prover;
  private int actions;
  private int threads;

  /**
   * Prepares a prover. A {@link Prover.Patient} one also gets the axioms, and the supports
   * quantified over all threads.
   */
  TransitionProver(Hypotheses hypotheses, Prover.Effort effort) {
    this.hypotheses = hypotheses;
    this.effort = effort;
    start();
  }

  private void start() {
    prover = new Prover(hypotheses.smt().z3(), effort);
    assumedAt.clear();
    actions = 0;
    threads = 0;
    if (effort instanceof Prover.Patient) {
      hypotheses.assumeUniversally(prover);
    }
  }

  /** Proves a goal that comes no earlier in {@link #ORDER} than the last one. */
  Prover.Answer prove(VerificationCondition goal) {
    assumeFor(goal);
    return prover.prove(goal.premise(), goal.formula());
  }

  /** The facts that {@link #prove} gives the solver for a goal. */
  List<Prover.Fact> factsFor(VerificationCondition goal) {
    assumeFor(goal);
    return prover.factsFor(goal.premise());
  }

  private void assumeFor(VerificationCondition goal) {
    assume(goal.actions(), goal.threads());
    if (goal.claim() instanceof Claim.OfTriple triple) {
      assumeOnBothSides(new TripleCases(triple, hypotheses.step()).threadsOf(goal));
    }
  }

  /**
   * A triple is no part of the induction that proves its supports, so it may assume them in the
   * post-state too.
   */
  private void assumeOnBothSides(List<Expr> values) {
    if (assumedAt.add(values)) {
      hypotheses.assumeAt(values, prover);
      hypotheses.afterwards().assumeAt(values, prover);
    }
  }

  private void assume(int allowedActions, int namedThreads) {
    if (allowedActions < actions) {
      throw new IllegalStateException("a goal may not assume what the prover does");
    }
    if (namedThreads < threads) {
      // The prover knows that those threads exist, which this goal may not assume.
      prover.close();
      start();
    }
    for (; actions < allowedActions; actions++) {
      prover.assume(hypotheses.step().conditions().get(actions));
    }
    while (threads < namedThreads) {
      hypotheses.assumeFor(++threads, prover);
    }
  }

  @Override
  public void close() {
    prover.close();
  }
}
