package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Fault;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.logic.Instances;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.sat.SatSolver;

/**
 * Reports a counterexample to induction that no lemma excludes as a counter-model of the original
 * task, without the learner's ghost variables.
 */
record DeadEnd(Task task, EncodedTransition transition, SatSolver.Model model) {
  /** There is none unless the interpreter confirms it. */
  Optional<Result> result() {
    return transition.move().flatMap(this::replayed);
  }

  private Optional<Result> replayed(EncodedTransition.Move move) {
    BoundedStructure structure = transition.structure();
    State state = plain(transition.stateBefore(model));
    List<Step> own = structure.problem().system().steps();
    Step step =
        task.system()
            .steps()
            .get(
                IntStream.range(0, own.size())
                    .filter(it -> own.get(it) == move.edge().step())
                    .findAny()
                    .orElseThrow());
    Map<Variable, Value> choices = new HashMap<>();
    move.choices()
        .forEach(
            (variable, value) ->
                choices.put(
                    variable,
                    structure.decode(value, variable.sort(), state.universe(), model.values())));
    Value.Tid mover = new Value.Tid(move.thread());
    if (!Interpreter.isWellFormed(task.system(), state)
        || broken(step, new Trace(state, List.of())).isPresent()) {
      return Optional.empty();
    }
    Outcome outcome = Interpreter.run(state, step, mover, choices);
    Trace trace =
        new Trace(
            state,
            List.of(
                new Trace.Move(
                    mover,
                    step,
                    choices,
                    outcome instanceof Outcome.Moved moved ? moved.after() : state)));
    if (outcome instanceof Outcome.Faulted faulted) {
      Action.Check check = faulted.check();
      return Optional.of(
          result(
              Property.of(check, task.system().span(), task.threads()),
              step,
              check.span(),
              check.fault() == Fault.ASSERTION ? "fails" : check.fault().description(),
              trace,
              Map.of()));
    }
    return broken(step, trace);
  }

  /** Drops the ghost globals, and puts absent threads at their initial location. */
  private State plain(State state) {
    TransitionSystem system = task.system();
    Map<Variable, Value> globals = new HashMap<>(state.globals());
    globals.keySet().retainAll(system.globals());
    List<Integer> starts = system.threadSetup().starts();
    List<Map<Variable, Value>> threads = new ArrayList<>();
    for (Map<Variable, Value> locals : state.locals()) {
      threads.add(new HashMap<>(locals));
      if (!system.threadSetup().dynamic()) {
        threads
            .get(threads.size() - 1)
            .replace(
                Variable.LOCATION,
                Value.Int.of(Processes.ABSENT),
                Value.Int.of(starts.get(starts.size() - 1)));
      }
    }
    return new State(state.universe(), globals, threads);
  }

  /** The first goal that is false at the end of a trace. */
  private Optional<Result> broken(Step step, Trace trace) {
    for (Invariant goal : task.invariants()) {
      boolean counts = goal.role() == Invariant.Role.GOAL && goal.threads().covers(task.threads());
      for (Clause clause : counts ? goal.clauses() : List.<Clause>of()) {
        Optional<Map<Variable, Value>> witness =
            Instances.falsifying(clause.formula(), trace.end());
        if (witness.isPresent()) {
          return Optional.of(
              result(
                  Property.of(goal),
                  step,
                  clause.span(),
                  "breaks " + goal.name(),
                  trace,
                  witness.get()));
        }
      }
    }
    return Optional.empty();
  }

  private static Result result(
      Property property,
      Step step,
      Span claim,
      String harm,
      Trace trace,
      Map<Variable, Value> witness) {
    String message = "inference cannot rule out a state where `" + step.span().text() + "` " + harm;
    Failure failure =
        new Failure(step.statement(), step.span(), claim, message, false, trace, witness);
    return new Result(property, Status.FAILED, Method.INFER, List.of(), List.of(failure), "");
  }
}
