package myriad.engine.display;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import myriad.engine.system.TransitionSystem;
import myriad.logic.LeapFields;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Turns the states of one trace into heaps that all have the same levels and array entries. */
final class Heaps {
  private static final Value GROUND = Value.Int.of(0);
  private static final Comparator<Value> UPWARDS =
      Comparator.comparing((Value key) -> number(key).signum() < 0)
          .thenComparing(key -> number(key).abs());

  private final TransitionSystem system;
  private final ValueText text;
  private final Vocabulary vocabulary;
  private final Set<Value> levels = new TreeSet<>(UPWARDS);
  private final Map<Variable, Set<Value>> indices = new HashMap<>();
  private boolean hasOtherLevels;

  Heaps(TransitionSystem system, ValueText text, Vocabulary vocabulary, List<State> states) {
    this.system = system;
    this.text = text;
    this.vocabulary = vocabulary;
    levels.add(GROUND);
    for (State state : states) {
      state.globals().forEach(this::noteIndices);
      if (vocabulary.hasLevels()) {
        memory(state).entries().values().forEach(cell -> noteLevels((Value.Tuple) cell));
      }
    }
  }

  private void noteIndices(Variable global, Value value) {
    // An array beside a skiplist holds a predecessor for each level, and is no table of lists.
    boolean holdsLists = global.sort() == Sort.ADDR_ARRAY && !vocabulary.hasLevels();
    if (holdsLists || global.sort() == Sort.BUCKET_ARRAY) {
      indices
          .computeIfAbsent(global, key -> new TreeSet<>(UPWARDS))
          .addAll(((Value.Table) value).entries().keySet());
    }
  }

  private void noteLevels(Value.Tuple cell) {
    Value.Table successors = (Value.Table) cell.get(LeapFields.SUCCESSORS);
    levels.addAll(successors.entries().keySet());
    hasOtherLevels |= !successors.fallback().equals(Value.NULL);
    levels.addAll(locks(cell).entries().keySet());
    hasOtherLevels |= !locks(cell).fallback().equals(Value.NO_THREAD);
  }

  /**
   * The heap of a state.
   *
   * @param cells those to show
   * @param witness the variables of the claim
   */
  Heap of(State state, Scope scope, Collection<Pointer> cells, Map<Variable, Value> witness) {
    Heap heap = new Heap(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    scope
        .globals()
        .keySet()
        .forEach(global -> addGlobal(global, state.globals().get(global), heap));
    for (int i = 0; i < scope.locals().size(); i++) {
      int thread = i + 1;
      scope
          .locals()
          .get(i)
          .forEach(
              (local, name) ->
                  add(name, thread, local.sort(), state.local(local, new Value.Tid(thread)), heap));
    }
    witness.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().name()))
        .forEach(entry -> addWitness(entry.getKey(), entry.getValue(), heap));
    Set<Pointer> live = Cells.reachedFrom(scope.valuesIn(state), system, state);
    Set<Pointer> ordered = new LinkedHashSet<>(live);
    ordered.addAll(cells);
    for (Pointer pointer : ordered) {
      if (pointer.sort() == Sort.ADDR) {
        heap.nodes().add(cell(pointer.address(), state, live.contains(pointer)));
      }
    }
    return new Heap(
        List.copyOf(heap.nodes()), List.copyOf(heap.pointers()), List.copyOf(heap.regions()));
  }

  private void addWitness(Variable variable, Value value, Heap heap) {
    if (variable.sort() == Sort.ADDR) {
      target(value)
          .ifPresent(
              cell ->
                  heap.pointers().add(new Heap.Pointer(variable.name(), Heap.NOBODY, true, cell)));
    } else if (variable.sort() == Sort.ADDR_SET) {
      add(variable.name(), Heap.NOBODY, variable.sort(), value, heap);
    }
  }

  private void addGlobal(Variable global, Value value, Heap heap) {
    if (!indices.containsKey(global)) {
      add(global.name(), Heap.NOBODY, global.sort(), value, heap);
      return;
    }
    Value.Table array = (Value.Table) value;
    for (Value index : indices.get(global)) {
      addEntry(global.name() + "[" + number(index) + "]", array.get(index), heap);
    }
    Value first =
        array.fallback() instanceof Value.Tuple bucket
            ? bucket.get(LeapFields.FIRST)
            : array.fallback();
    if (!first.equals(Value.NULL)) {
      addEntry(
          global.name() + (indices.get(global).isEmpty() ? "[all]" : "[others]"),
          array.fallback(),
          heap);
    }
  }

  private void addEntry(String name, Value entry, Heap heap) {
    Value first = entry;
    Value owner = Value.NO_THREAD;
    if (entry instanceof Value.Tuple bucket) {
      first = bucket.get(LeapFields.FIRST);
      owner = bucket.get(LeapFields.BUCKET_OWNER);
      add(name + ".bend", Heap.NOBODY, Sort.ADDR, bucket.get(LeapFields.LAST), heap);
      add(name + ".bregion", Heap.NOBODY, Sort.ADDR_SET, bucket.get(LeapFields.REGION), heap);
    }
    heap.nodes()
        .add(new Heap.Node(name, Heap.Kind.ENTRY, "", List.of(), List.of(link("", first, owner))));
  }

  private void add(String name, int thread, Sort sort, Value value, Heap heap) {
    String owned = thread == Heap.NOBODY ? name : name + " of " + text.thread(thread);
    if (sort == Sort.ADDR) {
      target(value)
          .ifPresent(cell -> heap.pointers().add(new Heap.Pointer(name, thread, false, cell)));
    } else if (sort == Sort.ADDR_SET) {
      heap.regions().add(region(owned, ((Value.FiniteSet) value).members()));
    } else if (sort == Sort.SLOT_SET) {
      byLevel((Value.FiniteSet) value)
          .forEach(
              (level, members) ->
                  heap.regions().add(region(owned + ", level " + number(level), members)));
    } else if (sort == Sort.ADDR_ARRAY) {
      Value.Table array = (Value.Table) value;
      array.entries().keySet().stream()
          .sorted(UPWARDS)
          .forEach(
              index ->
                  add(name + "[" + number(index) + "]", thread, Sort.ADDR, array.get(index), heap));
      add(
          name + (array.entries().isEmpty() ? "[all]" : "[others]"),
          thread,
          Sort.ADDR,
          array.fallback(),
          heap);
    }
  }

  private static Map<Value, List<Value>> byLevel(Value.FiniteSet slots) {
    Map<Value, List<Value>> addresses = new TreeMap<>(UPWARDS);
    for (Value member : slots.members()) {
      Value.Tuple slot = (Value.Tuple) member;
      addresses
          .computeIfAbsent(slot.get(LeapFields.LEVEL), level -> new ArrayList<>())
          .add(slot.get(LeapFields.ADDRESS));
    }
    return addresses;
  }

  private Heap.Region region(String name, Collection<Value> members) {
    return new Heap.Region(
        name,
        members.stream().map(this::target).flatMap(Optional::stream).collect(Collectors.toSet()));
  }

  private Heap.Node cell(Value.Addr address, State state, boolean isLive) {
    Value.Tuple cell = (Value.Tuple) memory(state).get(address);
    List<Heap.Link> links = new ArrayList<>();
    for (Value level : levels) {
      links.add(
          link(
              level.equals(GROUND) ? "" : "level " + number(level),
              cell,
              table -> table.get(level)));
    }
    if (hasOtherLevels) {
      links.add(link("other levels", cell, Value.Table::fallback));
    }
    List<String> notes = new ArrayList<>();
    if (vocabulary.has(LeapFields.MARK) && cell.get(LeapFields.MARK).equals(Value.TRUE)) {
      notes.add("marked");
    }
    if (vocabulary.has(LeapFields.HEIGHT)) {
      notes.add("max = " + number(cell.get(LeapFields.HEIGHT)));
    }
    return new Heap.Node(
        text.of(address, Sort.ADDR),
        isLive ? Heap.Kind.CELL : Heap.Kind.GARBAGE,
        text.of(cell.get(LeapFields.DATA), Sort.ELEM),
        List.copyOf(notes),
        List.copyOf(links));
  }

  private Heap.Link link(String level, Value.Tuple cell, Function<Value.Table, Value> entry) {
    return link(
        level,
        entry.apply((Value.Table) cell.get(LeapFields.SUCCESSORS)),
        entry.apply(locks(cell)));
  }

  private Heap.Link link(String level, Value successor, Value owner) {
    return new Heap.Link(level, target(successor), ((Value.Tid) owner).index());
  }

  private Value.Table locks(Value.Tuple cell) {
    return vocabulary.has(LeapFields.LOCKS)
        ? (Value.Table) cell.get(LeapFields.LOCKS)
        : new Value.Table(Value.NO_THREAD, Map.of());
  }

  private Optional<String> target(Value address) {
    return address.equals(Value.NULL) ? Optional.empty() : Optional.of(text.of(address, Sort.ADDR));
  }

  private static Value.Table memory(State state) {
    return (Value.Table) state.globals().get(Variable.HEAP);
  }

  private static BigInteger number(Value integer) {
    return ((Value.Int) integer).value();
  }
}
