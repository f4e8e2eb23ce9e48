package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.InterpretationFinder.Witness;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.SolverContext;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.solver.Facts;

/**
 * A verification condition: one claim at one transition, for one mapping of its thread variables.
 * The {@link Hypotheses} are kept apart.
 *
 * @param mapping the thread for each of the claim's thread variables
 * @param actions how many of the transition's path conditions it may assume
 * @param premise what it may assume besides: the same instance of the claim in the pre-state
 */
record VerificationCondition(
    Claim claim,
    List<Integer> mapping,
    int actions,
    Expr premise,
    Expr formula,
    Witness witness,
    Side side) {
  VerificationCondition(
      Claim claim,
      List<Integer> mapping,
      int actions,
      Expr premise,
      Expr formula,
      Witness witness) {
    this(claim, mapping, actions, premise, formula, witness, Side.ANY);
  }

  /**
   * The cases of a claim at a transition.
   *
   * @param settled how many hold by location, or because the step does not change them
   */
  record Cases(List<VerificationCondition> open, int settled) {
    /** These cases of a step, with two for each in which another thread moves. */
    Cases bySide(Vocabulary vocabulary) {
      List<VerificationCondition> split = new ArrayList<>();
      for (VerificationCondition goal : open) {
        if (goal.mapping.isEmpty() || goal.mapping.contains(SymbolicStep.MOVER)) {
          split.add(goal);
        } else {
          Expr mover = vocabulary.thread(SymbolicStep.MOVER);
          Expr first = vocabulary.thread(goal.mapping.get(0));
          split.add(goal.on(Side.BEFORE, vocabulary.precedes(mover, first), vocabulary.exprs()));
          split.add(goal.on(Side.AFTER, vocabulary.precedes(first, mover), vocabulary.exprs()));
        }
      }
      return new Cases(split, settled);
    }
  }

  private VerificationCondition on(Side where, Expr standsThere, Exprs exprs) {
    return new VerificationCondition(
        claim, mapping, actions, exprs.and(premise, standsThere), formula, witness, where);
  }

  /**
   * The cases of a claim at a transition.
   *
   * @param listsAll whether to list also those that hold syntactically
   */
  static Cases of(
      Claim claim,
      Transition transition,
      SymbolicStep step,
      SolverContext smt,
      TransitionSystem system,
      boolean listsAll) {
    Cases cases = byMapping(claim, transition, step, smt, listsAll);
    boolean ordered = system.threadSetup().topology() == Topology.ARRAY;
    return ordered && transition instanceof Transition.Move
        ? cases.bySide(smt.vocabulary())
        : cases;
  }

  /** The same, whatever the order of the threads. */
  static Cases byMapping(
      Claim claim, Transition transition, SymbolicStep step, SolverContext smt, boolean listsAll) {
    if (claim instanceof Claim.OfTriple triple) {
      return new TripleCases(triple, step).of(transition, smt.threads(), listsAll);
    }
    Exprs exprs = smt.exprs();
    if (!(claim instanceof Conjunct)) {
      int actions = claim instanceof Claim.Passes passes ? passes.action() : step.actions().size();
      SymbolicState state =
          claim instanceof Claim.Passes ? step.states().get(actions) : step.after();
      Witness none = new Witness(state, List.of());
      Expr check = state.holds(claim.formula());
      return new Cases(
          List.of(
              new VerificationCondition(claim, List.of(), actions, exprs.truth(true), check, none)),
          0);
    }
    Conjunct conjunct = (Conjunct) claim;
    boolean moves = transition instanceof Transition.Move;
    List<List<Integer>> mappings = Mappings.of(conjunct.threads().size(), moves, smt.threads());
    if (!listsAll
        && transition instanceof Transition.Move move
        && conjunct.footprint().isUntouchedBy(move.step())) {
      return new Cases(List.of(), mappings.size());
    }
    List<VerificationCondition> open = new ArrayList<>();
    for (List<Integer> mapping : mappings) {
      SymbolicState after = bind(step.after(), conjunct.threads(), mapping);
      Expr formula = after.holds(conjunct.formula());
      Expr premise =
          moves && !formula.isTrue()
              ? bind(step.before(), conjunct.threads(), mapping).holds(conjunct.formula())
              : exprs.truth(true);
      if (listsAll || premise != formula) {
        Witness witness = new Witness(after, conjunct.variables());
        Expr marked = exprs.and(premise, indices(conjunct, after));
        // An axiom is about no program, so it may not lean on the initial condition.
        int actions = conjunct.isAxiom() ? 0 : step.conditions().size();
        open.add(new VerificationCondition(claim, mapping, actions, marked, formula, witness));
      }
    }
    return new Cases(open, mappings.size() - open.size());
  }

  /** Whether it holds syntactically. */
  boolean isTrivial() {
    return premise.isFalse() || Facts.follows(premise, formula);
  }

  /** How many distinct threads it names. A run has at least one. */
  int threads() {
    int threads = 1;
    for (int thread : mapping) {
      threads = Math.max(threads, thread);
    }
    return threads;
  }

  /** The state before the step, with the thread variables of a conjunct bound. */
  SymbolicState before(SymbolicStep step) {
    return bind(step.before(), ((Conjunct) claim).threads(), mapping);
  }

  /** The negated verification condition, whose models are the counterexamples. */
  Expr negation(SymbolicStep step, Exprs exprs) {
    return exprs.and(exprs.and(step.conditions().subList(0, actions)), premise, exprs.not(formula));
  }

  static SymbolicState bind(SymbolicState state, List<Variable> threads, List<Integer> mapping) {
    SymbolicState bound = state;
    for (int i = 0; i < mapping.size(); i++) {
      bound = bound.bind(threads.get(i), state.vocabulary().thread(mapping.get(i)));
    }
    return bound;
  }

  /** The supports are to be instantiated at the integers of the goal. */
  private static Expr indices(Conjunct conjunct, SymbolicState state) {
    Exprs exprs = state.vocabulary().exprs();
    List<Expr> marks = new ArrayList<>();
    for (Variable variable : conjunct.data()) {
      if (variable.sort() == Sort.INT) {
        marks.add(exprs.isIndex(state.scalar(new Term.Named(variable))));
      }
    }
    return exprs.and(marks);
  }
}
