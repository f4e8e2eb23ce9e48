package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SceneFinder.Witness;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.Bench;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * One case of a claim at a transition.
 *
 * @param actions how many of the transition's conditions it may assume
 * @param threads how many distinct threads it names
 * @param premise what it may assume besides: the same case before the step
 */
record Goal(Claim claim, int actions, int threads, Expr premise, Expr formula, Witness witness) {
  /** With more, the ways in which they can coincide run into the hundred thousands. */
  private static final int MOST_THREAD_VARIABLES = 8;

  /** The cases of a claim that neither a location nor the lack of a change settles. */
  static List<Goal> of(Claim claim, Transition transition, SymbolicStep step, Bench bench) {
    List<Goal> goals = new ArrayList<>();
    if (claim instanceof Claim.Passes passes) {
      Expr check = step.conditions().get(passes.action());
      Witness none = new Witness(step.before(), List.of());
      goals.add(new Goal(claim, passes.action(), 1, bench.exprs().truth(true), check, none));
    } else {
      Conjunct conjunct = (Conjunct) claim;
      if (conjunct.threads().size() > MOST_THREAD_VARIABLES) {
        throw new UnsupportedFormulaException(
            "it has more than " + MOST_THREAD_VARIABLES + " thread variables");
      }
      boolean moves = transition instanceof Transition.Move;
      Cases cases = new Cases(conjunct, step, moves, bench, goals);
      cases.add(0, moves ? SymbolicStep.MOVER : 0, step.before(), step.after());
    }
    return goals;
  }

  /** Maps the thread variables to the mover and to others in every way, up to renaming those. */
  private record Cases(
      Conjunct conjunct, SymbolicStep step, boolean moves, Bench bench, List<Goal> goals) {

    void add(int bound, int named, SymbolicState before, SymbolicState after) {
      if (bound == conjunct.threads().size()) {
        add(Math.max(named, 1), before, after);
        return;
      }
      Variable variable = conjunct.threads().get(bound);
      for (int index = 1; index <= Math.min(named + 1, bench.threads().most()); index++) {
        Expr thread = bench.vocabulary().thread(index);
        add(
            bound + 1,
            Math.max(named, index),
            before.bind(variable, thread),
            after.bind(variable, thread));
      }
    }

    private void add(int named, SymbolicState before, SymbolicState after) {
      Exprs exprs = bench.exprs();
      Expr formula = after.holds(conjunct.formula());
      if (formula.isTrue()) {
        return;
      }
      Expr premise = moves ? before.holds(conjunct.formula()) : exprs.truth(true);
      if (premise == formula) {
        return;
      }
      List<Variable> variables = new ArrayList<>(conjunct.threads());
      for (Variable variable : conjunct.data()) {
        variables.add(variable);
        if (variable.sort() == Sort.INT) {
          premise = exprs.and(premise, exprs.isIndex(after.scalar(new Term.Named(variable))));
        }
      }
      int actions = step.conditions().size();
      goals.add(
          new Goal(conjunct, actions, named, premise, formula, new Witness(after, variables)));
    }
  }
}
