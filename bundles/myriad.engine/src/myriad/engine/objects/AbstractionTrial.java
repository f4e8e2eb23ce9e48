package myriad.engine.objects;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Step;
import myriad.engine.task.Abstraction;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Tests abstraction functions on sample runs, by simulating the {@link Instrumentation}. That shows
 * whether they fit the specification, and at which steps they change: the linearization points.
 */
final class AbstractionTrial {
  /** What is known of a running call. */
  private static final class Call {
    private final Specification.Operation operation;
    private final List<Value> arguments;
    private final Set<Value> results = new HashSet<>();
    private boolean isDone;

    /**
     * Whether a step with explicit linearization points has run during the call, after which any
     * result passes.
     */
    private boolean isExcused;

    Call(Specification.Operation operation, List<Value> arguments) {
      this.operation = operation;
      this.arguments = arguments;
    }
  }

  private final Specification object;
  private final List<Abstraction> abstractions;
  private final Set<Variable> read = new HashSet<>();
  private final LinearizationPoints witnesses;
  private final Map<Value, Call> calls = new HashMap<>();
  private Universe universe;
  private List<Value> initial;
  private List<AbstractState> readings;
  private int misfits;

  /** There is an abstraction for each variable, in their order. */
  AbstractionTrial(Task task, List<Abstraction> abstractions) {
    this.object = task.object().orElseThrow();
    this.abstractions = abstractions;
    this.witnesses = new LinearizationPoints(task.system());
    for (Abstraction abstraction : abstractions) {
      read.addAll(Terms.variables(abstraction.member()));
      read.addAll(Terms.variables(abstraction.item()));
    }
  }

  /** Replays the runs, and says whether they disagree with the specification at most so often. */
  boolean fits(List<List<SampleRuns.Move>> runs, int mostMisfits) {
    for (int i = 0; i < runs.size() && misfits <= mostMisfits; i++) {
      List<SampleRuns.Move> run = runs.get(i);
      State start = run.get(0).before().state();
      universe = start.universe();
      initial = Outcomes.initial(object, universe);
      readings = readings(start);
      calls.clear();
      misfits += state().equals(Optional.of(initial)) ? 0 : 1;
      run.stream().takeWhile(move -> misfits <= mostMisfits).forEach(this::follow);
    }
    return misfits <= mostMisfits;
  }

  int misfits() {
    return misfits;
  }

  List<Abstraction> abstractions() {
    return abstractions;
  }

  Map<Step, LinearizationPoint> points() {
    return witnesses.points();
  }

  private void follow(SampleRuns.Move move) {
    for (Specification.Operation operation : object.operations()) {
      if (CallMarks.calls(move.step(), operation.procedure())) {
        State after = move.after().state();
        Call call =
            new Call(
                operation,
                operation.arguments().stream().map(it -> after.local(it, move.thread())).toList());
        calls.put(move.thread(), call);
        observe(call);
      }
    }
    boolean namesPoints = !CallMarks.effectsOf(move.step()).isEmpty();
    calls.values().forEach(call -> call.isExcused |= namesPoints);
    if (move.step().actions().stream().anyMatch(it -> !Collections.disjoint(it.written(), read))) {
      reread(move, namesPoints);
    }
    for (Specification.Operation operation : object.operations()) {
      if (CallMarks.resultOf(move.step(), operation.procedure()).isPresent()) {
        Call call = calls.remove(move.thread());
        Value result = move.after().state().globals().get(Recording.returned(operation));
        misfits += call.isExcused || call.results.contains(result) ? 0 : 1;
      }
    }
  }

  private void reread(SampleRuns.Move move, boolean namesPoints) {
    List<AbstractState> earlier = readings;
    Optional<List<Value>> before = state();
    readings = readings(move.after().state());
    Map<Abstraction, Set<Value>> changes = new LinkedHashMap<>();
    for (int i = 0; i < readings.size(); i++) {
      if (!readings.get(i).value().equals(earlier.get(i).value())) {
        changes.put(abstractions.get(i), readings.get(i).differenceFrom(earlier.get(i)));
      }
    }
    witnesses.note(move, changes);
    if (!changes.isEmpty()) {
      misfits += namesPoints || takesEffect(calls.get(move.thread()), before) ? 0 : 1;
      calls.values().forEach(this::observe);
    }
  }

  private boolean takesEffect(Call call, Optional<List<Value>> before) {
    if (call == null || call.isDone) {
      return false;
    }
    call.results.clear();
    call.isDone = true;
    addResults(call, before);
    return !call.results.isEmpty();
  }

  private void observe(Call call) {
    if (!call.isDone) {
      addResults(call, state());
    }
  }

  /** Adds the results with which a call leads from some state of the object to the present one. */
  private void addResults(Call call, Optional<List<Value>> before) {
    before.stream()
        .flatMap(it -> Outcomes.of(object, call.operation, it, call.arguments, universe).stream())
        .filter(outcome -> Optional.of(outcome.state()).equals(state()))
        .forEach(outcome -> call.results.add(outcome.result()));
  }

  private List<AbstractState> readings(State state) {
    return IntStream.range(0, abstractions.size())
        .mapToObj(i -> AbstractState.of(abstractions.get(i), initial.get(i), state))
        .toList();
  }

  private Optional<List<Value>> state() {
    List<Value> values = readings.stream().flatMap(reading -> reading.value().stream()).toList();
    return values.size() == readings.size() ? Optional.of(values) : Optional.empty();
  }
}
