package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.Bench;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/** What may be assumed before a step. Leaving some of it out can only lose a proof. */
record Hypotheses(Bench bench, Claims claims, List<Conjunct> supports, SymbolicStep step) {
  private static final int MOST_INSTANCES = 4096;

  /** Assumes the instances that name this thread, and otherwise only earlier ones. */
  void assumeFor(int thread, Prover prover) {
    List<Expr> threads = new ArrayList<>();
    for (Variable global : claims.globalThreads()) {
      threads.add(step.before().scalar(new Term.Named(global)));
    }
    for (int index = 1; index <= thread; index++) {
      threads.add(bench.vocabulary().thread(index));
    }
    for (Term fact : claims.system().wellFormed()) {
      prover.assume(instances(fact, List.of(Variable.ME), List.of(), threads, thread > 1));
    }
    for (Conjunct support : supports) {
      List<Variable> data = quantifiable(support.data());
      prover.assume(
          instances(support.formula(), support.threads(), data, threads, thread > 1),
          support.number());
    }
  }

  /**
   * A formula with its thread variables mapped to these threads in every way.
   *
   * @param onlyNew whether to leave out the ways without the last thread
   */
  private Expr instances(
      Term formula,
      List<Variable> variables,
      List<Variable> data,
      List<Expr> threads,
      boolean onlyNew) {
    bench.z3().checkInterrupt();
    Exprs exprs = bench.exprs();
    double ways = Math.pow(threads.size(), variables.size());
    List<Expr> instances = new ArrayList<>();
    for (int way = 0; ways <= MOST_INSTANCES && way < ways; way++) {
      SymbolicState state = step.before();
      List<Expr> cases = new ArrayList<>();
      boolean isNew = false;
      int digits = way;
      for (Variable variable : variables) {
        Expr thread = threads.get(digits % threads.size());
        digits /= threads.size();
        isNew |= thread == threads.get(threads.size() - 1);
        state = state.bind(variable, thread);
        cases.add(exprs.equal(thread, bench.vocabulary().noThread()));
      }
      if (isNew || !onlyNew) {
        cases.add(encode(state, formula, data));
        instances.add(exprs.or(cases));
      }
    }
    return exprs.and(instances);
  }

  /** Gives each support, for all threads at once, with its number. */
  void forEachUniversal(ObjIntConsumer<Expr> consumer) {
    for (Conjunct support : supports) {
      List<Variable> variables = new ArrayList<>(support.threads());
      variables.addAll(quantifiable(support.data()));
      consumer.accept(encode(step.before(), support.formula(), variables), support.number());
    }
  }

  /** A variable of another sort, such as a set, keeps the value that it has in the goal. */
  private static List<Variable> quantifiable(List<Variable> data) {
    List<Variable> variables = new ArrayList<>(data);
    variables.removeIf(variable -> !SymbolicState.canQuantify(variable));
    return variables;
  }

  private static Expr encode(SymbolicState state, Term formula, List<Variable> universal) {
    try {
      return state.holdsForAll(formula, universal);
    } catch (UnsupportedFormulaException e) {
      // The conjunct is reported where it is a goal.
      return state.vocabulary().exprs().truth(true);
    }
  }
}
