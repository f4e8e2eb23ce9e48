package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.SolverContext;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/**
 * The hypotheses of the verification conditions at a transition, and their instantiation for
 * threads. Leaving some of it out can only lose a proof.
 *
 * @param facts formulas that hold of every thread {@link Variable#ME} without a proof
 * @param axioms conjuncts that hold in any state, so that only a prover can gain from them
 */
record Hypotheses(
    SolverContext smt,
    Claims claims,
    List<Term> facts,
    List<Conjunct> supports,
    List<Conjunct> axioms,
    SymbolicStep step) {
  private static final int MOST_INSTANCES = 4096;

  /** Each Boolean doubles the formula, and no solver instantiates so many others. */
  private static final int MOST_QUANTIFIED = 10;

  static Hypotheses of(
      SolverContext smt, Claims claims, List<Term> facts, BitSet conjuncts, SymbolicStep step) {
    List<Conjunct> supports = new ArrayList<>();
    List<Conjunct> axioms = new ArrayList<>();
    for (Conjunct conjunct : claims.conjunctsIn(conjuncts)) {
      (conjunct.isAxiom() ? axioms : supports).add(conjunct);
    }
    return new Hypotheses(smt, claims, facts, supports, axioms, step);
  }

  /**
   * Assumes the instances for the threads up to this one. The prover ignores those that it has
   * already.
   */
  void assumeFor(int thread, Prover prover) {
    assumeAt(threadsUpTo(thread), prover);
  }

  /** The same hypotheses about the state after the step, which is right if they are invariants. */
  Hypotheses afterwards() {
    return new Hypotheses(smt, claims, facts, supports, axioms, SymbolicStep.idle(step.after()));
  }

  /** Assumes the instances for some values of sort tid. */
  void assumeAt(List<Expr> threads, Prover prover) {
    for (SymbolicState state : instances(List.of(Variable.ME), threads)) {
      for (Term fact : facts) {
        prover.assume(unlessNoThread(state, List.of(Variable.ME), state.holds(fact)));
      }
    }
    for (Conjunct support : supports) {
      for (SymbolicState state : instances(support.threads(), threads)) {
        prover.assume(instance(state, support), support.number());
      }
    }
  }

  /** Assumes everything, for all threads at once. */
  void assumeUniversally(Prover prover) {
    prover.assume(allFacts());
    for (List<Conjunct> conjuncts : List.of(supports, axioms)) {
      for (Conjunct conjunct : conjuncts) {
        prover.assume(universal(conjunct), conjunct.number());
      }
    }
  }

  Expr allFacts() {
    return step.holdsOfAllThreads(facts);
  }

  /** That the supports hold for all threads. */
  Expr universal() {
    return smt.exprs().and(supports.stream().map(this::universal).toList());
  }

  /**
   * All instantiations of some variables with the first so many threads, those that globals hold,
   * and those that the step chooses.
   */
  List<SymbolicState> instances(List<Variable> variables, int named) {
    return instances(variables, threadsUpTo(named));
  }

  private List<Expr> threadsUpTo(int named) {
    List<Expr> threads = new ArrayList<>();
    for (int index = 1; index <= named; index++) {
      threads.add(smt.vocabulary().thread(index));
    }
    for (Variable held : heldThreads()) {
      threads.add(step.before().scalar(new Term.Named(held)));
    }
    return threads;
  }

  private List<SymbolicState> instances(List<Variable> variables, List<Expr> threads) {
    smt.z3().checkInterrupt();
    List<SymbolicState> states = List.of(step.before());
    for (Variable variable : variables) {
      List<SymbolicState> longer = new ArrayList<>();
      for (SymbolicState state : states.subList(0, Math.min(states.size(), MOST_INSTANCES))) {
        for (Expr thread : threads) {
          longer.add(state.bind(variable, thread));
        }
      }
      states = longer;
    }
    return states;
  }

  /** A support in a state that binds its thread variables. */
  Expr instance(SymbolicState state, Conjunct support) {
    return unlessNoThread(state, support.threads(), encode(state, support, List.of()));
  }

  private List<Variable> heldThreads() {
    List<Variable> held = new ArrayList<>(claims.globalThreads());
    for (Variable choice : step.choices()) {
      if (choice.sort() == Sort.TID) {
        held.add(choice);
      }
    }
    return held;
  }

  /** A term may be {@code #}, of which no invariant speaks. */
  private Expr unlessNoThread(SymbolicState state, List<Variable> threads, Expr fact) {
    List<Expr> cases = new ArrayList<>(List.of(fact));
    for (Variable variable : threads) {
      Expr thread = state.scalar(new Term.Named(variable));
      cases.add(smt.exprs().equal(thread, smt.vocabulary().noThread()));
    }
    return smt.exprs().or(cases);
  }

  /**
   * The solver cannot quantify over sets or memories, so those are instantiated with the globals.
   */
  private Expr universal(Conjunct conjunct) {
    List<SymbolicState> states = new ArrayList<>(List.of(step.before()));
    for (Variable variable : conjunct.data()) {
      for (SymbolicState state : List.copyOf(states)) {
        for (Variable global : claims.system().globals()) {
          if (!SymbolicState.canQuantify(variable)
              && global.sort() == variable.sort()
              && states.size() < MOST_INSTANCES) {
            states.add(state.assign(new Term.Named(variable), new Term.Named(global)));
          }
        }
      }
    }
    return smt.exprs()
        .and(states.stream().map(state -> encode(state, conjunct, conjunct.threads())).toList());
  }

  /** A variable that is neither bound nor quantified has the value that it has in the goal. */
  private static Expr encode(SymbolicState state, Conjunct conjunct, List<Variable> threads) {
    List<Variable> universal = new ArrayList<>(threads);
    for (Variable variable : conjunct.data()) {
      if (SymbolicState.canQuantify(variable) && universal.size() < MOST_QUANTIFIED) {
        universal.add(variable);
      }
    }
    try {
      return state.holdsForAll(conjunct.formula(), universal);
    } catch (UnsupportedFormulaException e) {
      // The conjunct is reported where it is a goal.
      return state.vocabulary().exprs().truth(true);
    }
  }
}
