package myriad.engine.execution;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Evaluator;
import myriad.logic.Instances;
import myriad.logic.Interrupts;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Runs one step of one thread. Visiting an action performs it, and tells whether the step goes on.
 */
public final class Interpreter implements Action.Visitor<Boolean> {
  private final Map<Variable, Value> bindings = new HashMap<>();
  private final Map<Variable, Value> choices;
  private State state;

  private Interpreter(State state, Value.Tid thread, Map<Variable, Value> choices) {
    this.state = state;
    this.choices = choices;
    bindings.put(Variable.ME, thread);
  }

  /**
   * Lets a thread attempt a step.
   *
   * @param choices a value for each variable that the step chooses or allocates. An allocation may
   *     take the first address beyond the state's universe, which then grows.
   */
  public static Outcome run(
      State state, Step step, Value.Tid thread, Map<Variable, Value> choices) {
    if (state.location(thread) != step.statement()) {
      return new Outcome.Disabled();
    }
    Interpreter interpreter = new Interpreter(state, thread, choices);
    for (Action action : step.actions()) {
      Interrupts.check();
      if (!action.accept(interpreter)) {
        return action instanceof Action.Check check
            ? new Outcome.Faulted(check)
            : new Outcome.Disabled();
      }
    }
    Value target = Value.Int.of(step.target());
    return new Outcome.Moved(
        States.withLocal(interpreter.state, Variable.LOCATION, thread, target));
  }

  /** Whether a run can start in this state. */
  public static boolean isInitial(TransitionSystem system, State state) {
    return isWellFormed(system, state)
        && holdsForAll(system.initial().stream().map(Clause::formula).toList(), state);
  }

  /** Whether a state has what every state of a system has by construction. */
  public static boolean isWellFormed(TransitionSystem system, State state) {
    return holdsForAll(system.wellFormed(), state);
  }

  /** Whether formulas hold for all values of their variables. */
  public static boolean holdsForAll(List<Term> formulas, State state) {
    return formulas.stream().allMatch(formula -> Instances.falsifying(formula, state).isEmpty());
  }

  @Override
  public Boolean require(Action.Require require) {
    return evaluator().holds(require.condition());
  }

  @Override
  public Boolean check(Action.Check check) {
    return evaluator().holds(check.condition());
  }

  @Override
  public Boolean choose(Action.Choose choose) {
    Variable variable = choose.variable();
    Value choice = choices.get(variable);
    bindings.put(variable, choice);
    return new SortCheck(state.universe()).accepts(choice, variable.sort());
  }

  @Override
  public Boolean allocate(Action.Allocate allocate) {
    Variable variable = allocate.variable();
    if (choices.get(variable) instanceof Value.Addr address
        && States.freshAddresses(state, variable.sort()).contains(address)) {
      state = States.withInView(state, address);
      bindings.put(variable, address);
      return true;
    }
    return false;
  }

  @Override
  public Boolean assign(Action.Assign assign) {
    Variable variable = assign.variable();
    Value value = defined(assign.value());
    if (assign.target() instanceof Term.Local local) {
      state = States.withLocal(state, variable, (Value.Tid) defined(local.thread()), value);
    } else if (variable.kind() == Variable.Kind.GLOBAL) {
      state = States.withGlobal(state, variable, value);
    } else {
      bindings.put(variable, value);
    }
    return true;
  }

  @Override
  public Boolean broadcast(Action.Broadcast broadcast) {
    State after = state;
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid receiver = new Value.Tid(index);
      bindings.put(broadcast.receiver(), receiver);
      for (Action.Broadcast.Update update : broadcast.updates()) {
        after =
            States.withLocal(
                after,
                update.local(),
                receiver,
                updated(update, after.local(update.local(), receiver)));
      }
    }
    state = after;
    return true;
  }

  private Value updated(Action.Broadcast.Update update, Value old) {
    if (update.keys().isEmpty()) {
      return evaluator().holds(update.condition()) ? defined(update.value()) : old;
    }
    Value.Table map = (Value.Table) old;
    for (int index = 1; index <= state.universe().threads(); index++) {
      bindings.put(update.keys().get(0), new Value.Tid(index));
      map =
          evaluator().holds(update.condition())
              ? map.with(new Value.Tid(index), defined(update.value()))
              : map;
    }
    return map;
  }

  private Value defined(Term term) {
    return evaluator()
        .value(term)
        .orElseThrow(() -> new IllegalStateException("no check guards the undefined " + term));
  }

  private Evaluator evaluator() {
    return new Evaluator(state, bindings);
  }
}
