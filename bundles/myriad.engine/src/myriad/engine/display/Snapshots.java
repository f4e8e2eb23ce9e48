package myriad.engine.display;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Turns the states of one task into {@link ShownState}s. */
public final class Snapshots {
  private final TransitionSystem system;
  private final CellFeatures vocabulary;
  private final ValueText text;
  private final Arrangement arrangement;

  Snapshots(Task task, State state) {
    system = task.system();
    vocabulary = new CellFeatures(task);
    arrangement = Arrangement.of(task, state);
    text = new ValueText(system.threadSetup(), state, vocabulary);
  }

  /**
   * A model of a formula that comes without a program. Its threads have no statements to be at, so
   * what the formula reads of them is listed with the globals, as in {@code x(thread 1)}.
   */
  public static ShownState ofModel(Task task, State model) {
    Set<Variable> read = new HashSet<>();
    for (Clause clause : task.system().initial()) {
      read.addAll(Terms.variables(clause.formula()));
    }
    ShownVariables scope =
        ShownVariables.of(task.system(), model, model, (local, thread) -> read.contains(local));
    ShownState whole =
        new Snapshots(task, model)
            .of(model, scope, ShownCells.reachedFrom(scope.valuesIn(model), task.system(), model));
    Map<String, String> values = new LinkedHashMap<>(whole.globals());
    for (ShownState.ThreadState thread : whole.threads()) {
      thread.locals().forEach((name, value) -> values.put(name + "(" + thread.name() + ")", value));
    }
    Map<String, Map<String, String>> cells =
        read.contains(Variable.HEAP) ? whole.cells() : Map.of();
    return new ShownState(values, List.of(), cells, whole.legend(), Arrangement.NONE);
  }

  ValueText text() {
    return text;
  }

  Heaps heaps(List<State> trace) {
    return new Heaps(system, text, vocabulary, trace);
  }

  ShownState of(State state, ShownVariables scope, Set<Pointer> pointers) {
    List<ShownState.ThreadState> threads = new ArrayList<>();
    for (int i = 0; i < scope.locals().size(); i++) {
      Value.Tid thread = new Value.Tid(i + 1);
      threads.add(
          new ShownState.ThreadState(
              thread.index(),
              system.isNet() ? "the net" : text.thread(thread.index()),
              state.location(thread),
              statement(state.location(thread)),
              CallStack.of(system, state, thread).caller().flatMap(this::statement),
              named(scope.locals().get(i), state.locals().get(i))));
    }
    Value.Table heap = (Value.Table) state.globals().get(Variable.HEAP);
    Map<String, Map<String, String>> cells = new LinkedHashMap<>();
    List<RecordType> types = system.records();
    for (Pointer pointer : pointers) {
      cells.put(
          text.of(pointer.address(), pointer.sort()),
          pointer.sort() == Sort.ADDR
              ? text.fieldsOf((Value.Tuple) heap.get(pointer.address()), Sort.CELL)
              : text.fieldsOf(pointer.address(), RecordType.of(pointer.sort(), types), state));
    }
    boolean hasElements =
        vocabulary.readsData()
            || pointers.stream()
                .anyMatch(
                    it ->
                        it.sort() == Sort.ADDR
                            || RecordType.of(it.sort(), types).stores().stream()
                                .anyMatch(store -> store.sort().canHold(Sort.ELEM)))
            || scope.valuesIn(state).stream().anyMatch(it -> it.getKey().sort().canHold(Sort.ELEM));
    List<String> legend = hasElements ? text.legend() : List.of();
    return new ShownState(
        named(scope.globals(), state.globals()), threads, cells, legend, arrangement);
  }

  private Map<String, String> named(Map<Variable, String> names, Map<Variable, Value> values) {
    Map<String, String> texts = new LinkedHashMap<>();
    names.forEach((variable, name) -> texts.put(name, text.of(values.get(variable), variable)));
    return texts;
  }

  private Optional<Span> statement(int number) {
    return 1 <= number && number <= system.statements().size()
        ? Optional.of(system.statements().get(number - 1))
        : Optional.empty();
  }
}
