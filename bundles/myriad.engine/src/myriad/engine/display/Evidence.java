package myriad.engine.display;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.RecordType;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/** A counterexample in source names, as states, steps and frames to show. */
public final class Evidence {
  private final TransitionSystem system;
  private final Failure failure;
  private final Snapshots snapshots;
  private final ClaimReads claimed;

  public Evidence(Task given, Failure failure) {
    Task task = withGhosts(given, failure.trace().start());
    this.system = task.system();
    this.failure = failure;
    this.snapshots = new Snapshots(task, failure.trace().end());
    this.claimed = new ClaimReads(task, failure);
  }

  /** A state may also have an object, and the ghosts of the proof that it is implemented. */
  private static Task withGhosts(Task task, State state) {
    if (task.object().isEmpty()) {
      return task;
    }
    Specification object = task.object().get();
    List<Variable> present =
        Stream.concat(object.variables().stream(), object.ghosts().stream())
            .distinct()
            .filter(
                it ->
                    !it.isHidden()
                        && (state.globals().containsKey(it)
                            || state.locals().get(0).containsKey(it)))
            .toList();
    return task.with(task.system().extended(present, step -> step), task.invariants());
  }

  /** The calls of the run, if it has a history. */
  public Optional<HistoryChart> history() {
    return failure.history().map(history -> HistoryChart.of(history, values()));
  }

  /** The names of the values in the failure's states. */
  public ValueText values() {
    return snapshots.text();
  }

  /** The values of the claim's variables for which it is false, in order of their names. */
  public Map<String, String> witness() {
    Map<String, String> witness = new TreeMap<>();
    failure
        .witness()
        .forEach(
            (variable, value) ->
                witness.put(variable.name(), snapshots.text().of(value, variable)));
    return witness;
  }

  /** The first state. */
  public ShownState start() {
    State start = failure.trace().start();
    ShownVariables scope = scopeAtStart();
    return snapshots.of(start, scope, cellsIn(start, scope));
  }

  private ShownVariables scopeAtStart() {
    State start = failure.trace().start();
    return ShownVariables.of(system, start, start, claimed::contains);
  }

  /**
   * The start counts as a frame, unless it is only the state before the step of a counterexample to
   * induction.
   */
  public int lastFrame() {
    return failure.trace().moves().size() - (showsStart() ? 0 : 1);
  }

  private boolean showsStart() {
    return failure.reachable() || failure.trace().moves().isEmpty();
  }

  /**
   * The page that has a frame. A cell stays in view there once it has been seen. The claim's
   * variables appear in the last frame of all.
   */
  public FramePage pageOf(int frame) {
    return pageOf(frame, FramePage.LENGTH);
  }

  /** The same, where pages have at most so many frames. */
  public FramePage pageOf(int frame, int length) {
    int last = frame + (lastFrame() - frame) % length;
    int first = Math.max(0, last - length + 1);
    Trace trace = failure.trace();
    int offset = showsStart() ? 1 : 0;
    int firstMove = Math.max(0, first - offset);
    List<Trace.Move> moves = trace.moves().subList(firstMove, last - offset + 1);
    List<State> states = new ArrayList<>(List.of(before(firstMove)));
    moves.forEach(move -> states.add(move.after()));
    Heaps heaps = snapshots.heaps(states);
    Set<Pointer> seen = new LinkedHashSet<>();
    List<Frame> frames = new ArrayList<>();
    if (first < offset) {
      Map<Variable, Value> witness = trace.moves().isEmpty() ? failure.witness() : Map.of();
      seen.addAll(cellsIn(trace.start(), scopeAtStart(), witness));
      Frame.Side start =
          new Frame.Side(
              trace.start(), start(), heaps.of(trace.start(), scopeAtStart(), seen, witness));
      frames.add(new Frame(Optional.empty(), start, start));
    }
    for (int i = 0; i < moves.size(); i++) {
      boolean isLast = first + frames.size() == lastFrame();
      frames.add(
          frame(states.get(i), moves.get(i), isLast ? failure.witness() : Map.of(), heaps, seen));
    }
    return new FramePage(first, frames);
  }

  private State before(int move) {
    return move == 0 ? failure.trace().start() : failure.trace().moves().get(move - 1).after();
  }

  private Frame frame(
      State before, Trace.Move move, Map<Variable, Value> witness, Heaps heaps, Set<Pointer> seen) {
    State after = move.after();
    ShownVariables scope = ShownVariables.of(system, before, after, claimed::contains);
    seen.addAll(cellsIn(before, scope, witness));
    seen.addAll(cellsIn(after, scope, witness));
    Set<Pointer> old = new LinkedHashSet<>(seen);
    old.removeAll(allocated(before, move));
    StepView step = step(before, move);
    return new Frame(
        Optional.of(step),
        new Frame.Side(before, step.before(), heaps.of(before, scope, old, witness)),
        new Frame.Side(after, step.after(), heaps.of(after, scope, seen, witness)));
  }

  /** The steps in order. A claim that is false at the start has none. */
  public List<StepView> steps() {
    Trace trace = failure.trace();
    // A long run would not fit the memory as text, so each step is worded when it is read.
    return new AbstractList<>() {
      @Override
      public StepView get(int index) {
        return step(before(index), trace.moves().get(index));
      }

      @Override
      public int size() {
        return trace.moves().size();
      }
    };
  }

  private StepView step(State before, Trace.Move move) {
    State after = move.after();
    ShownVariables scope = ShownVariables.of(system, before, after, claimed::contains);
    Set<Pointer> cells = new LinkedHashSet<>(cellsIn(before, scope));
    cells.addAll(cellsIn(after, scope));
    Set<Pointer> oldCells = new LinkedHashSet<>(cells);
    oldCells.removeAll(allocated(before, move));
    Map<Variable, String> names = scope.seenBy(move.thread());
    Set<String> assigned = new HashSet<>();
    for (Action action : performed(before, move)) {
      if (action instanceof Action.Assign assign
          && assign.target().equals(Terms.own(assign.variable()))
          && names.containsKey(assign.variable())) {
        assigned.add(names.get(assign.variable()));
      }
    }
    return new StepView(
        move.thread().index(),
        move.step().statement(),
        move.step().span(),
        snapshots.of(before, scope, oldCells),
        snapshots.of(after, scope, cells),
        assigned,
        changedEntries(before, move, names, oldCells));
  }

  /** Those of the variables that the moving thread sees, and of the fields of records. */
  private Map<String, List<EntryChange>> changedEntries(
      State before, Trace.Move move, Map<Variable, String> names, Set<Pointer> cells) {
    Map<String, List<EntryChange>> entries = new HashMap<>();
    BiConsumer<Component, Function<State, Value>> compare =
        (place, value) ->
            entries.put(
                place.name(),
                EntryChange.between(
                    place, value.apply(before), value.apply(move.after()), values()));
    names.forEach(
        (variable, name) ->
            compare.accept(
                Component.whole(name, variable.declared()),
                state ->
                    variable.kind() == Variable.Kind.GLOBAL
                        ? state.globals().get(variable)
                        : state.local(variable, move.thread())));
    for (Pointer pointer : cells.stream().filter(it -> it.sort().isReference()).toList()) {
      for (Variable store : RecordType.of(pointer.sort(), system.records()).stores()) {
        String name =
            values().of(pointer.address(), pointer.sort()) + "." + RecordType.fieldName(store);
        compare.accept(
            Component.whole(name, store.declared().element()),
            state -> ((Value.Table) state.globals().get(store)).get(pointer.address()));
      }
    }
    entries.values().removeIf(List::isEmpty);
    return entries;
  }

  /** A step that faults leaves the state as it was, and so has done nothing. */
  private static List<Action> performed(State before, Trace.Move move) {
    return move.after().equals(before) ? List.of() : move.step().actions();
  }

  private static Set<Pointer> allocated(State before, Trace.Move move) {
    Set<Pointer> addresses = new HashSet<>();
    for (Action action : performed(before, move)) {
      if (action instanceof Action.Allocate allocate) {
        addresses.addAll(
            Pointer.in(move.choices().get(allocate.variable()), allocate.variable().sort()));
      }
    }
    return addresses;
  }

  private Set<Pointer> cellsIn(State state, ShownVariables scope) {
    return cellsIn(state, scope, failure.witness());
  }

  private Set<Pointer> cellsIn(State state, ShownVariables scope, Map<Variable, Value> witness) {
    List<Map.Entry<Variable, Value>> roots = scope.valuesIn(state);
    witness.entrySet().stream()
        .sorted(Comparator.comparing(it -> it.getKey().name()))
        .forEach(roots::add);
    Set<Pointer> cells = ShownCells.reachedFrom(roots, system, state);
    for (RecordType type : system.records()) {
      if (claimed.rangesOver(type)) {
        Variable all = RecordType.all(type.sort());
        List<Pointer> existing = Pointer.in(state.globals().get(all), all.sort());
        existing.removeIf(it -> RecordNodes.isFreed(type, it.address(), state));
        cells.addAll(ShownCells.closure(existing, system, state));
      }
    }
    return cells;
  }
}
