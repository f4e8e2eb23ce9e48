package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.symbolic.InterpretationFinder.Witness;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.task.Threads;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.Facts;

/**
 * The verification conditions of a Hoare triple at one transition: one for each way in which its
 * threads can coincide.
 */
record TripleCases(Claim.OfTriple claim, SymbolicStep step) {
  VerificationCondition.Cases of(Transition transition, Threads threads, boolean listsAll) {
    Triple triple = claim.triple();
    List<List<Integer>> mappings =
        Mappings.of(claim.threads().size(), transition instanceof Transition.Move, threads);
    List<VerificationCondition> open = new ArrayList<>();
    for (List<Integer> mapping : mappings) {
      SymbolicState before = before(mapping);
      Expr premise = before.holds(triple.premise());
      if (premise.isFalse() && !listsAll) {
        continue;
      }
      for (Triple.Kept kept : triple.kept()) {
        before = before.assign(new Term.Named(kept.variable()), kept.term());
      }
      SymbolicState after = step.after().withBindingsOf(before);
      Expr goal = after.holds(triple.goal());
      if (listsAll || !Facts.follows(premise, goal)) {
        Witness witness = new Witness(after, triple.variables());
        open.add(
            new VerificationCondition(
                claim, mapping, step.conditions().size(), premise, goal, witness));
      }
    }
    return new VerificationCondition.Cases(open, mappings.size() - open.size());
  }

  /** The threads of a case, and the values of the triple's thread terms on both sides. */
  List<Expr> threadsOf(VerificationCondition goal) {
    Set<Expr> threads = new LinkedHashSet<>();
    for (int index = 1; index <= goal.threads(); index++) {
      threads.add(step.before().vocabulary().thread(index));
    }
    SymbolicState before = before(goal.mapping());
    for (Term term : claim.triple().threads()) {
      threads.add(before.scalar(term));
      threads.add(goal.witness().bindings().scalar(term));
    }
    return List.copyOf(threads);
  }

  private SymbolicState before(List<Integer> mapping) {
    SymbolicState state = step.before();
    state = state.bind(Variable.ME, state.vocabulary().thread(SymbolicStep.MOVER));
    return VerificationCondition.bind(state, claim.threads(), mapping);
  }
}
