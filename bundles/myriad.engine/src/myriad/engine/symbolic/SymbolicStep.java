package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.SmallHeap;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Expr;

/**
 * The symbolic execution of a step of thread 1, from an arbitrary state in which it is at the
 * step's statement.
 *
 * @param states for each action, the state that it reads
 * @param conditions for each action, what must hold for the step to get past it
 */
public record SymbolicStep(
    SymbolicState before,
    List<Action> actions,
    List<SymbolicState> states,
    List<Expr> conditions,
    SymbolicState after) {

  /** The thread that takes the step. */
  public static final int MOVER = 1;

  public static SymbolicStep of(TransitionSystem system, Step step, Vocabulary vocabulary) {
    return from(
        system, step, new SymbolicState(vocabulary).bind(Variable.ME, vocabulary.thread(MOVER)));
  }

  /** A step of the thread to which a state binds {@link Variable#ME}, put at the statement. */
  public static SymbolicStep from(TransitionSystem system, Step step, SymbolicState state) {
    Term location = Terms.own(Variable.LOCATION);
    SymbolicState before = state.assign(location, Terms.number(step.statement()));
    SymbolicStep ran = run(system, step.actions(), before);
    SymbolicState after = ran.after.assign(location, Terms.number(step.target()));
    return new SymbolicStep(before, ran.actions, ran.states, ran.conditions, after);
  }

  /** The stuttering step from an initial state. It has a condition for each clause. */
  public static SymbolicStep initial(TransitionSystem system, Vocabulary vocabulary) {
    SymbolicState state = new SymbolicState(vocabulary);
    List<Action> actions = new ArrayList<>();
    List<Expr> conditions = new ArrayList<>();
    for (Clause clause : system.initial()) {
      actions.add(new Action.Require(clause.formula()));
      conditions.add(state.holds(clause.formula()));
    }
    List<SymbolicState> states = Collections.nCopies(actions.size(), state);
    return new SymbolicStep(state, actions, states, conditions, state);
  }

  /** The stuttering step from any state. */
  public static SymbolicStep idle(Vocabulary vocabulary) {
    return idle(new SymbolicState(vocabulary));
  }

  /** The stuttering step from this state. */
  public static SymbolicStep idle(SymbolicState state) {
    return new SymbolicStep(state, List.of(), List.of(), List.of(), state);
  }

  private static SymbolicStep run(
      TransitionSystem system, List<Action> actions, SymbolicState before) {
    SymbolicState state = before;
    List<SymbolicState> states = new ArrayList<>();
    List<Expr> conditions = new ArrayList<>();
    for (Action action : actions) {
      SymbolicAction.Result result = action.accept(new SymbolicAction(system, state));
      states.add(state);
      conditions.add(result.condition());
      state = result.after();
    }
    return new SymbolicStep(before, actions, states, conditions, state);
  }

  /** The variables that the step chooses or allocates. */
  public List<Variable> choices() {
    List<Variable> choices = new ArrayList<>();
    for (Action action : actions) {
      if (action instanceof Action.Choice choice) {
        choices.add(choice.variable());
      }
    }
    return choices;
  }

  /** That formulas about {@link Variable#ME} hold of all threads before the step. */
  public Expr holdsOfAllThreads(List<Term> formulas) {
    List<Expr> facts = new ArrayList<>();
    for (Term formula : formulas) {
      facts.add(before.holdsForAll(formula, List.of(Variable.ME)));
    }
    return before.vocabulary().exprs().and(facts);
  }

  /** Adds the terms of the first so many actions to a small-model bound. */
  public void describeTo(SmallHeap heap, int count) {
    for (Variable choice : choices()) {
      heap.keep(before, new Term.Named(choice));
    }
    for (int i = 0; i < count; i++) {
      Action action = actions.get(i);
      for (Term term : action.terms()) {
        if (!action.written().isEmpty()) {
          heap.keep(states.get(i), term);
        } else {
          heap.require(states.get(i), term, true);
        }
      }
    }
  }
}
