package myriad.engine.simulator;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.objects.Monitor;
import myriad.engine.result.Trace;
import myriad.engine.search.Attempts;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.LocalSearch;
import myriad.engine.search.Schedule;
import myriad.engine.system.Action;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.State;
import myriad.logic.Value;

/** A program with a fixed number of threads, and the claims that can be evaluated in its states. */
final class SimulatedProgram {
  private final Task given;
  private final Optional<Monitor> monitor;
  private final Task task;
  private final FiniteInstance subject;
  private final Attempts attempts;

  /**
   * A history is kept only for a run from the start, since no state says which calls are
   * linearized.
   */
  SimulatedProgram(Task given, int threads, boolean isFromStart) {
    this.given = given;
    monitor = given.object().filter(it -> isFromStart).map(it -> new Monitor(given));
    task = monitor.map(Monitor::monitored).orElseGet(given::withoutObject);
    subject = new FiniteInstance(task.system(), task.invariants(), task.threads(), threads);
    attempts = new Attempts(subject);
  }

  Task given() {
    return given;
  }

  Optional<Monitor> monitor() {
    return monitor;
  }

  /** A state of the program, without any ghosts of a proof, as the first of a run. */
  State startAt(State state) {
    State plain = plain(state);
    return monitor.map(it -> it.started(plain)).orElse(plain);
  }

  State plain(State state) {
    return States.restricted(state, given.system().variables());
  }

  /** What a thread can do. Attempts that lead to the same state count as one. */
  List<Execution.Choice> choices(Value.Tid thread, State state) {
    Map<Outcome, Execution.Choice> distinct = new LinkedHashMap<>();
    for (Schedule.Attempt attempt : attempts.of(thread, state)) {
      Outcome outcome = attempt.in(state);
      Execution.Choice.of(attempt, state, outcome)
          .ifPresent(it -> distinct.putIfAbsent(outcome, it));
    }
    return List.copyOf(distinct.values());
  }

  /** The choice that is most like a move of another run, whose steps may have other ghost code. */
  Optional<Execution.Choice> like(Trace.Move move, State state) {
    State wanted = plain(move.after());
    return subject.stepsAt(state.location(move.thread())).stream()
        .filter(
            step -> step.target() == move.step().target() && step.span().equals(move.step().span()))
        .filter(
            step ->
                step.actions().stream()
                    .allMatch(
                        it ->
                            !(it instanceof Action.Choice choice)
                                || move.choices().containsKey(choice.variable())))
        .map(step -> new Schedule.Attempt(move.thread(), step, move.choices()))
        .flatMap(attempt -> Execution.Choice.of(attempt, state, attempt.in(state)).stream())
        .min(Comparator.comparing(it -> !plain(it.move().after()).equals(wanted)));
  }

  /** Each invariant, in a state. */
  List<Execution.Claim> claims(State state) {
    Map<String, Execution.Claim> claims = new LinkedHashMap<>();
    for (FiniteInstance.Claim each : subject.claims()) {
      String name = each.property().name();
      if (!claims.containsKey(name) || claims.get(name).holds()) {
        claims.put(
            name, new Execution.Claim(name, each.clause(), each.instances().falsifying(state)));
      }
    }
    return List.copyOf(claims.values());
  }

  /** Looks for a way to break a claim that still holds. */
  LocalSearch.Finding search(State state, Budget budget) {
    List<String> holding =
        claims(state).stream().filter(Execution.Claim::holds).map(Execution.Claim::name).toList();
    return LocalSearch.from(
        state,
        task.system(),
        task.invariants().stream().filter(it -> holding.contains(it.name())).toList(),
        task.threads(),
        budget);
  }
}
