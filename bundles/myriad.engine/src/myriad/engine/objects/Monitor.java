package myriad.engine.objects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.result.Failure;
import myriad.engine.result.History;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A linearizability monitor: adds the {@link Configurations} to the state of a program, and
 * extracts histories from its runs.
 */
public final class Monitor {
  /**
   * An invocation or a response, as an update of the configurations. It has an identity, so that it
   * is cheap to compare.
   */
  private static final class Event implements Term.Computation {
    private static final long serialVersionUID = 1L;

    private final Specification object;
    private final int operation;
    private final boolean isCall;

    Event(Specification object, int operation, boolean isCall) {
      this.object = object;
      this.operation = operation;
      this.isCall = isCall;
    }

    @Override
    public List<Term> terms() {
      return object.terms();
    }

    /** The operands are the configurations, the thread, and the arguments or the result. */
    @Override
    public Value of(List<Value> operands, Universe universe) {
      Configurations rules = new Configurations(object, universe);
      if (operands.isEmpty()) {
        return rules.initial();
      }
      List<Value> rest = operands.subList(2, operands.size());
      return isCall
          ? rules.started(operands.get(0), operation, operands.get(1), rest)
          : new Value.FiniteSet(
              rules
                  .returned(operands.get(0), operation, operands.get(1))
                  .getOrDefault(rest.get(0), Set.of()));
    }
  }

  private final Task task;
  private final Specification object;
  private final Variable variable;
  private final Map<Step, Step> originals = new IdentityHashMap<>();

  /** The task is the given one, without the ghosts of the proof. */
  public Monitor(Task task) {
    this.task = task;
    this.object = task.object().orElseThrow();
    this.variable = Variable.global("configurations#", Configurations.sort(object));
  }

  /** The task with the monitor, whose last invariant is that some configuration is left. */
  public Task monitored() {
    List<Event> calls = events(true);
    List<Event> returns = events(false);
    TransitionSystem system =
        task.system().extended(List.of(variable), step -> watched(step, calls, returns));
    Term own = Terms.own(variable);
    List<Clause> initial = new ArrayList<>(system.initial());
    initial.add(
        new Clause(
            Terms.equal(own, new Term.Computed(calls.get(0), own.sort(), List.of())),
            object.span(),
            true));
    List<Invariant> claims = new ArrayList<>(task.withoutObject().invariants());
    Clause isLeft = new Clause(Terms.notEqual(own, Terms.empty(own.sort())), object.span());
    claims.add(object.claim(List.of(isLeft), task.threads()));
    return task.with(system.startingIn(initial), claims);
  }

  private List<Event> events(boolean areCalls) {
    return IntStream.range(0, object.operations().size())
        .mapToObj(it -> new Event(object, it, areCalls))
        .toList();
  }

  private Step watched(Step step, List<Event> calls, List<Event> returns) {
    List<Action> events = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      Specification.Operation operation = object.operations().get(i);
      Event returning = returns.get(i);
      if (CallMarks.calls(step, operation.procedure())) {
        events.add(update(calls.get(i), operation.arguments().stream().map(Terms::own).toList()));
      }
      CallMarks.resultOf(step, operation.procedure())
          .ifPresent(result -> events.add(update(returning, List.of(result))));
    }
    Step watched = step.between(List.of(), events);
    originals.put(watched, step);
    return watched;
  }

  private Action update(Event event, List<Term> values) {
    Term own = Terms.own(variable);
    List<Term> operands = new ArrayList<>(List.of(own, Terms.ME));
    operands.addAll(values);
    return new Action.Assign(own, new Term.Computed(event, own.sort(), operands));
  }

  /** An initial state of the program, as one of the monitored system. */
  public State started(State start) {
    return States.withGlobal(
        start, variable, new Configurations(object, start.universe()).initial());
  }

  /** A failure of the monitored task as one of the program. */
  Failure shown(Failure failure) {
    History history = failure.claimSpan().equals(object.span()) ? history(failure.trace()) : null;
    if (history != null && !history.isWrong()) {
      throw new IllegalStateException("a history that the search found is linearizable");
    }
    return new Failure(
        failure.statement(),
        failure.statementSpan(),
        failure.claimSpan(),
        failure.message(),
        true,
        shown(failure.trace()),
        failure.witness(),
        history);
  }

  /** A run of the monitored task as one of the program, with the object in each state. */
  public Trace shown(Trace trace) {
    State before = withObject(trace.start(), trace.start());
    State start = before;
    List<Trace.Move> moves = new ArrayList<>();
    for (Trace.Move move : trace.moves()) {
      before = withObject(move.after(), before);
      moves.add(new Trace.Move(move.thread(), originals.get(move.step()), move.choices(), before));
    }
    return new Trace(start, moves);
  }

  /** Where no configuration is left, the object stays as it was. */
  private State withObject(State state, State before) {
    Map<Variable, Value> globals = new HashMap<>(state.globals());
    List<Value> values =
        new Configurations(object, state.universe())
            .someState(globals.remove(variable))
            .orElseGet(() -> object.variables().stream().map(before.globals()::get).toList());
    globals.putAll(Outcomes.paired(object.variables(), values));
    return new State(state.universe(), globals, state.locals());
  }

  /** The calls up to the first wrong result. It checks them anew, so the search is not trusted. */
  public History history(Trace trace) {
    Configurations rules = new Configurations(object, trace.start().universe());
    Value explaining = rules.initial();
    Value none = new Value.FiniteSet(Set.of());
    Map<Value, Set<Value>> byResult = Map.of();
    List<History.Call> calls = new ArrayList<>();
    Map<Value, Integer> running = new HashMap<>();
    State before = trace.start();
    for (int number = 1; number <= trace.moves().size() && !explaining.equals(none); number++) {
      Trace.Move move = trace.moves().get(number - 1);
      for (int i = 0; i < object.operations().size(); i++) {
        Specification.Operation operation = object.operations().get(i);
        if (CallMarks.calls(move.step(), operation.procedure())) {
          List<Value> arguments =
              operation.arguments().stream()
                  .map(it -> move.after().local(it, move.thread()))
                  .toList();
          running.put(move.thread(), calls.size());
          calls.add(new History.Call(move.thread(), operation, arguments, number, 0, null));
          explaining = rules.started(explaining, i, move.thread(), arguments);
        }
        Optional<Term> mark = CallMarks.resultOf(move.step(), operation.procedure());
        if (mark.isPresent()) {
          Value result = valueAfter(mark.get(), move, before);
          int call = running.get(move.thread());
          calls.set(call, calls.get(call).returning(number, result));
          byResult = rules.returned(explaining, i, move.thread());
          explaining = new Value.FiniteSet(byResult.getOrDefault(result, Set.of()));
        }
      }
      before = move.after();
    }
    return new History(calls, explaining.equals(none), List.copyOf(byResult.keySet()));
  }

  private static Value valueAfter(Term mark, Trace.Move move, State before) {
    Variable kept = Variable.global("mark#", mark.sort());
    Step keeping =
        move.step().between(List.of(), List.of(new Action.Assign(Terms.own(kept), mark)));
    return ((Outcome.Moved) Interpreter.run(before, keeping, move.thread(), move.choices()))
        .after()
        .globals()
        .get(kept);
  }
}
