package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.work.SolverContext;
import myriad.logic.Term;
import myriad.smt.encoding.SmallHeap;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.SmallHeapProver;

/**
 * Proves a verification condition by the small model property: no heap up to a computed bound is a
 * counterexample.
 */
final class SmallModelProof {
  private SmallModelProof() {}

  /** The supports of the proof, if there is one. Those with quantifiers are left out. */
  static Optional<BitSet> prove(EncodedStep encoded, VerificationCondition goal) {
    if (goal.claim() instanceof Claim.OfTriple) {
      return Optional.empty();
    }
    SolverContext smt = encoded.smt();
    SmallHeap heap = new SmallHeap();
    encoded.step().describeTo(heap, goal.actions());
    Term formula = goal.claim().formula();
    heap.require(goal.witness().bindings(), formula, false);
    if (goal.claim() instanceof Conjunct && encoded.transition() instanceof Transition.Move) {
      heap.require(goal.before(encoded.step()), formula, true);
    }
    Hypotheses hypotheses = encoded.hypotheses(encoded.supportsOf(goal));
    List<Expr> parts = new ArrayList<>(List.of(goal.negation(encoded.step(), smt.exprs())));
    // Facts about addresses are left out: they may need cells beyond the bound.
    parts.add(
        encoded
            .step()
            .holdsOfAllThreads(
                SmallHeap.withoutAddresses(encoded.context().claims().wellFormed())));
    BitSet uses = new BitSet();
    for (Conjunct support : hypotheses.supports()) {
      if (support.data().isEmpty()) {
        uses.set(support.number());
        for (SymbolicState instance : hypotheses.instances(support.threads(), goal.threads())) {
          heap.require(instance, support.formula(), true);
          parts.add(hypotheses.instance(instance, support));
        }
      }
    }
    return SmallHeapProver.refutes(smt.z3(), smt.vocabulary(), smt.exprs().and(parts), heap)
        ? Optional.of(uses)
        : Optional.empty();
  }
}
