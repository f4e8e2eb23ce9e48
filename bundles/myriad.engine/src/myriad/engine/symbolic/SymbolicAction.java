package myriad.engine.symbolic;

import myriad.engine.system.Action;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;

/** Runs one action on a symbolic state. */
record SymbolicAction(TransitionSystem system, SymbolicState before)
    implements Action.Visitor<SymbolicAction.Result> {
  /** What must hold for a step to get past the action, and the state if it does. */
  record Result(Expr condition, SymbolicState after) {}

  @Override
  public Result require(Action.Require require) {
    return given(before.holds(require.condition()));
  }

  @Override
  public Result check(Action.Check check) {
    return given(before.holds(check.condition()));
  }

  @Override
  public Result choose(Action.Choose choose) {
    return always(before);
  }

  @Override
  public Result allocate(Action.Allocate allocate) {
    return given(before.isFresh(new Term.Named(allocate.variable()), system.variables()));
  }

  @Override
  public Result broadcast(Action.Broadcast broadcast) {
    SymbolicState state = before;
    for (Action.Broadcast.Update update : broadcast.updates()) {
      state =
          state.assignAll(
              update.local(),
              broadcast.receiver(),
              update.keys(),
              update.condition(),
              update.value(),
              before);
    }
    return always(state);
  }

  @Override
  public Result assign(Action.Assign assign) {
    return always(before.assign(assign.target(), assign.value()));
  }

  private Result given(Expr condition) {
    return new Result(condition, before.given(condition));
  }

  private Result always(SymbolicState after) {
    return new Result(before.vocabulary().exprs().truth(true), after);
  }
}
