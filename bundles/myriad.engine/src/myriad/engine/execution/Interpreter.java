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

/** Runs one step of one thread. */
public final class Interpreter {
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
   *     take the first address beyond the view, which brings it into view.
   */
  public static Outcome run(
      State state, Step step, Value.Tid thread, Map<Variable, Value> choices) {
    if (state.location(thread) != step.statement()) {
      return new Outcome.Disabled();
    }
    Interpreter interpreter = new Interpreter(state, thread, choices);
    for (Action action : step.actions()) {
      Interrupts.check();
      if (!interpreter.perform(action)) {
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

  /** Performs an action, and tells whether the step goes on. */
  private boolean perform(Action action) {
    if (action instanceof Action.Require require) {
      return evaluator().holds(require.condition());
    } else if (action instanceof Action.Check check) {
      return evaluator().holds(check.condition());
    } else if (action instanceof Action.Choose choose) {
      return choose(choose.variable());
    } else if (action instanceof Action.Allocate allocate) {
      return allocate(allocate.variable());
    }
    if (action instanceof Action.Broadcast broadcast) {
      broadcast(broadcast);
    } else {
      assign((Action.Assign) action);
    }
    return true;
  }

  private boolean choose(Variable variable) {
    Value choice = choices.get(variable);
    bindings.put(variable, choice);
    return new SortCheck(state.universe()).accepts(choice, variable.sort());
  }

  private boolean allocate(Variable variable) {
    if (choices.get(variable) instanceof Value.Addr address
        && States.freshAddresses(state, variable.sort()).contains(address)) {
      state = States.withInView(state, address);
      bindings.put(variable, address);
      return true;
    }
    return false;
  }

  private void assign(Action.Assign assign) {
    Variable variable = assign.variable();
    Value value = defined(assign.value());
    if (assign.target() instanceof Term.Local local) {
      state = States.withLocal(state, variable, (Value.Tid) defined(local.thread()), value);
    } else if (variable.kind() == Variable.Kind.GLOBAL) {
      state = States.withGlobal(state, variable, value);
    } else {
      bindings.put(variable, value);
    }
  }

  private void broadcast(Action.Broadcast broadcast) {
    State after = state;
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid receiver = new Value.Tid(index);
      bindings.put(broadcast.receiver(), receiver);
      for (Action.Broadcast.Update update : broadcast.updates()) {
        if (evaluator().holds(update.condition())) {
          after = States.withLocal(after, update.local(), receiver, defined(update.value()));
        }
      }
    }
    state = after;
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
