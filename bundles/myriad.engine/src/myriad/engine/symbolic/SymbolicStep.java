package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Expr;

/**
 * A step of thread 1 from an arbitrary state in which it is at the step's statement.
 *
 * @param conditions for each action, what must hold for the step to get past it
 * @param choices the variables that the step chooses or allocates
 */
public record SymbolicStep(
    SymbolicState before, List<Expr> conditions, List<Variable> choices, SymbolicState after) {

  /** The thread that takes the step. */
  public static final int MOVER = 1;

  public static SymbolicStep of(TransitionSystem system, Step step, Vocabulary vocabulary) {
    Term location = Terms.own(Variable.LOCATION);
    SymbolicState before =
        new SymbolicState(vocabulary)
            .bind(Variable.ME, vocabulary.thread(MOVER))
            .assign(location, Terms.number(step.statement()));
    SymbolicState state = before;
    List<Expr> conditions = new ArrayList<>();
    List<Variable> choices = new ArrayList<>();
    for (Action action : step.actions()) {
      Expr condition = condition(system, action, state);
      conditions.add(condition);
      if (action instanceof Action.Assign assign) {
        state = state.assign(assign.target(), assign.value());
      } else if (action instanceof Action.Choose choose) {
        choices.add(choose.variable());
      } else if (action instanceof Action.Allocate allocate) {
        choices.add(allocate.variable());
      }
      state = state.given(condition);
    }
    return new SymbolicStep(
        before, conditions, choices, state.assign(location, Terms.number(step.target())));
  }

  /** The step that changes nothing, from an initial state. It has a condition for each clause. */
  public static SymbolicStep initial(TransitionSystem system, Vocabulary vocabulary) {
    SymbolicState state = new SymbolicState(vocabulary);
    List<Expr> conditions = new ArrayList<>();
    for (Clause clause : system.initial()) {
      conditions.add(state.holds(clause.formula()));
    }
    return new SymbolicStep(state, conditions, List.of(), state);
  }

  /** That the state before the step is well formed for all threads. */
  public Expr isWellFormed(TransitionSystem system) {
    List<Expr> facts = new ArrayList<>();
    for (Term fact : system.wellFormed()) {
      facts.add(before.holdsForAll(fact, List.of(Variable.ME)));
    }
    return before.vocabulary().exprs().and(facts);
  }

  private static Expr condition(TransitionSystem system, Action action, SymbolicState state) {
    if (action instanceof Action.Require require) {
      return state.holds(require.condition());
    }
    if (action instanceof Action.Check check) {
      return state.holds(check.condition());
    }
    if (action instanceof Action.Allocate allocate) {
      List<Variable> variables = new ArrayList<>(system.globals());
      variables.addAll(system.locals());
      return state.isFresh(new Term.Named(allocate.variable()), variables);
    }
    return state.vocabulary().exprs().truth(true);
  }
}
