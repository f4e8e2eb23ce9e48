package myriad.engine.traces;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.TransitionSystem;
import myriad.engine.traces.formula.LinearCube;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;

/**
 * The pre-states for the symbolic execution of an interleaving: a symbolic state under an
 * assumption.
 */
record Origin(SymbolicState state, Expr assumption) {

  static Origin anywhere(Oracle oracle) {
    return new Origin(oracle.anyState(), oracle.exprs().truth(true));
  }

  /** The initial states. Known values are put in, so that most runs need no solver. */
  static Origin initial(TransitionSystem system, Oracle oracle) {
    Grounding grounding = new Grounding(oracle.threadSet(), oracle.threadSet().start());
    List<Term> formulas = new ArrayList<>();
    system.wellFormed().forEach(formula -> formulas.addAll(grounding.instances(formula)));
    system.initial().forEach(clause -> formulas.addAll(grounding.instances(clause.formula())));
    Term condition = Terms.apply(Op.AND, formulas);
    SymbolicState state = withValues(condition, oracle.anyState(), oracle.threadSet().terms());
    return new Origin(state, state.holds(condition));
  }

  /** A state in which each variable that a formula equates with a term has that term's value. */
  private static SymbolicState withValues(Term formula, SymbolicState state, List<Term> threads) {
    List<Term> parts = formula.operands();
    if (Terms.is(formula, Op.AND)) {
      SymbolicState result = state;
      for (Term part : parts) {
        result = withValues(part, result, threads);
      }
      return result;
    }
    if (Terms.is(formula, Op.IMPLIES) && state.holds(parts.get(0)).isTrue()) {
      return withValues(parts.get(1), state, threads);
    }
    boolean defines =
        Terms.is(formula, Op.EQUAL)
            && Rewriting.isVariable(parts.get(0))
            && !threads.contains(parts.get(0))
            && Rewriting.isTotal(parts.get(1));
    return defines ? state.assign(parts.get(0), parts.get(1)) : state;
  }

  /** Whether none of these states is in a cube. */
  boolean excludes(LinearCube cube, Oracle oracle) {
    return oracle.refutesGiven(assumption, oracle.holds(cube, state));
  }
}
