package myriad.engine.invariance;

import java.util.BitSet;
import java.util.Optional;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.SolverContext;
import myriad.smt.solver.Prover;

/**
 * One transition as one worker has encoded it in one round, with its verification conditions, their
 * hypotheses and their cached answers.
 */
record EncodedStep(
    InductionContext context,
    Supports supports,
    SolverContext smt,
    Transition transition,
    SymbolicStep step) {

  static EncodedStep of(
      InductionContext context, Supports supports, SolverContext smt, Transition transition) {
    SymbolicStep step = transition.encode(context.claims().system(), smt.vocabulary());
    return new EncodedStep(context, supports, smt, transition, step);
  }

  VerificationCondition.Cases cases(Claim claim) {
    return VerificationCondition.of(claim, transition, step, smt, context.claims().system(), false);
  }

  BitSet supportsOf(VerificationCondition goal) {
    return supports.of(transition, goal);
  }

  Hypotheses hypotheses(BitSet conjuncts) {
    Claims claims = context.claims();
    return Hypotheses.of(smt, claims, claims.factsBefore(transition), conjuncts, step);
  }

  CounterModel counterModel(VerificationCondition goal) {
    return new CounterModel(
        context.claims().system(),
        context.claims().lasting(),
        hypotheses(supportsOf(goal)).supports(),
        transition,
        goal.claim());
  }

  /** Tries to prove a verification condition, and caches its unsat core. */
  Prover.Answer prove(TransitionProver prover, VerificationCondition goal) {
    describe(goal);
    Prover.Answer answer = prover.prove(goal);
    if (answer instanceof Prover.Proved proved) {
      keepProof(goal, proved.labels());
    }
    return answer;
  }

  void describe(VerificationCondition goal) {
    smt.z3()
        .describe(
            () ->
                "statement %s, line %s: %s"
                    .formatted(
                        transition.statement(),
                        transition.span().line(),
                        goal.claim().span().text()));
  }

  /** The cached answer to a verification condition. */
  Optional<Finding> recall(VerificationCondition goal) {
    ProofCache cache = context.cache();
    BitSet allowed = supportsOf(goal);
    Optional<BitSet> proof = cache.proof(query(goal), allowed);
    if (proof.isPresent()) {
      return Optional.of(new Finding.Holds(proof.get()));
    }
    return cache
        .counterModel(query(goal), allowed)
        .filter(interpretation -> counterModel(goal).confirms(interpretation))
        .map(interpretation -> Finding.Fails.of(counterModel(goal).failure(interpretation)));
  }

  void keepProof(VerificationCondition goal, BitSet uses) {
    context.cache().keepProof(query(goal), uses);
  }

  void keepCounterModel(VerificationCondition goal, Interpretation interpretation) {
    context.cache().keepCounterModel(query(goal), supportsOf(goal), interpretation);
  }

  private Query query(VerificationCondition goal) {
    return Query.of(smt.threads(), transition, goal);
  }
}
