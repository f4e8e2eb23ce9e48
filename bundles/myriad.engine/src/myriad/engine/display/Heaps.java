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
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.RecordType;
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
  private final CellFeatures vocabulary;
  private final Set<Value> levels = new TreeSet<>(UPWARDS);
  private final Map<Variable, Set<Value>> indices = new HashMap<>();
  private final Map<Sort, RecordNodes> records = new HashMap<>();
  private boolean hasOtherLevels;

  Heaps(TransitionSystem system, ValueText text, CellFeatures vocabulary, List<State> states) {
    this.system = system;
    this.text = text;
    this.vocabulary = vocabulary;
    levels.add(GROUND);
    for (RecordType type : system.records()) {
      records.put(type.sort(), new RecordNodes(type, text, states));
    }
    for (State state : states) {
      state.globals().forEach(this::noteIndices);
      if (vocabulary.hasLevels()) {
        memory(state).entries().values().forEach(cell -> noteLevels((Value.Tuple) cell));
      }
    }
  }

  private void noteIndices(Variable global, Value value) {
    if (holdsLists(global.declared())) {
      indices
          .computeIfAbsent(global, key -> new TreeSet<>(UPWARDS))
          .addAll(((Value.Table) value).entries().keySet());
    }
  }

  /** An array beside a skiplist holds a predecessor for each level, and is no table of lists. */
  private boolean holdsLists(Sort sort) {
    if (sort.kind() != Sort.Kind.MAP || sort.keys() != Sort.INT) {
      return false;
    }
    Sort entry = sort.element();
    return entry == Sort.BUCKET
        || entry == Sort.ADDR && !vocabulary.hasLevels()
        || entry.isReference() && records.get(entry).formLists();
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
  Heap of(
      State state, ShownVariables scope, Collection<Pointer> cells, Map<Variable, Value> witness) {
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
                  add(
                      Component.whole(name, local.declared()),
                      state.local(local, new Value.Tid(thread)),
                      thread,
                      false,
                      heap));
    }
    witness.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().name()))
        .forEach(entry -> add(whole(entry.getKey()), entry.getValue(), Heap.NOBODY, true, heap));
    Set<Pointer> live = ShownCells.reachedFrom(scope.valuesIn(state), system, state);
    Set<Pointer> ordered = new LinkedHashSet<>(live);
    ordered.addAll(cells);
    ordered.addAll(ShownCells.closure(cells, system, state));
    for (Pointer pointer : ordered) {
      Heap.Kind kind = live.contains(pointer) ? Heap.Kind.LIVE : Heap.Kind.GARBAGE;
      heap.nodes()
          .add(
              pointer.sort() == Sort.ADDR
                  ? cell(pointer.address(), state, kind)
                  : records.get(pointer.sort()).node(pointer.address(), state, kind));
    }
    return new Heap(
        List.copyOf(heap.nodes()), List.copyOf(heap.pointers()), List.copyOf(heap.regions()));
  }

  private static Component whole(Variable variable) {
    return Component.whole(variable.name(), variable.declared());
  }

  private void addGlobal(Variable global, Value value, Heap heap) {
    if (!indices.containsKey(global)) {
      add(whole(global), value, Heap.NOBODY, false, heap);
      return;
    }
    Value.Table array = (Value.Table) value;
    Sort sort = global.sort().element();
    for (Value index : indices.get(global)) {
      addEntry(global.name() + "[" + number(index) + "]", array.get(index), sort, heap);
    }
    Value first =
        array.fallback() instanceof Value.Tuple bucket
            ? bucket.get(LeapFields.FIRST)
            : array.fallback();
    if (!first.equals(Value.NULL)) {
      addEntry(
          global.name() + (indices.get(global).isEmpty() ? "[all]" : "[others]"),
          array.fallback(),
          sort,
          heap);
    }
  }

  private void addEntry(String name, Value entry, Sort sort, Heap heap) {
    Optional<String> first;
    int owner = Heap.NOBODY;
    if (entry instanceof Value.Tuple bucket) {
      first = target(bucket.get(LeapFields.FIRST), Sort.ADDR);
      owner = ((Value.Tid) bucket.get(LeapFields.BUCKET_OWNER)).index();
      for (Field field : List.of(LeapFields.LAST, LeapFields.REGION)) {
        Component part = Component.whole(name + "." + ValueText.name(field), field.sort());
        add(part, bucket.get(field), Heap.NOBODY, false, heap);
      }
    } else {
      first = target(entry, sort);
    }
    Heap.Link link = new Heap.Link("", Heap.Role.NEXT, 0, first, owner);
    heap.nodes().add(new Heap.Node(name, Heap.Kind.ENTRY, "", List.of(), List.of(link)));
  }

  /** Adds the pointers in a variable, and a region for each set of them. */
  private void add(Component variable, Value whole, int thread, boolean ofClaim, Heap heap) {
    for (Component part : variable.find(Sort::isPointer, List.of(whole), text)) {
      target(part.in(whole).orElseThrow(), part.sort())
          .ifPresent(
              node -> heap.pointers().add(new Heap.Pointer(part.name(), thread, ofClaim, node)));
    }
    for (Component part : variable.find(Heaps::isRegion, List.of(whole), text)) {
      String name = part.name() + (thread == Heap.NOBODY ? "" : " of " + text.thread(thread));
      Value.FiniteSet set = (Value.FiniteSet) part.in(whole).orElseThrow();
      if (part.sort() == Sort.SLOT_SET) {
        byLevel(set)
            .forEach(
                (level, members) ->
                    heap.regions()
                        .add(region(name + ", level " + number(level), members, Sort.ADDR)));
      } else {
        heap.regions().add(region(name, set.members(), part.sort().element()));
      }
    }
  }

  private static boolean isRegion(Sort sort) {
    return sort.kind() == Sort.Kind.SET && sort.canHold(Sort::isPointer);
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

  private Heap.Region region(String name, Collection<Value> members, Sort sort) {
    return new Heap.Region(
        name,
        members.stream()
            .flatMap(member -> Pointer.in(member, sort).stream())
            .map(pointer -> text.of(pointer.address(), pointer.sort()))
            .collect(Collectors.toSet()));
  }

  private Heap.Node cell(Value.Addr address, State state, Heap.Kind kind) {
    Value.Tuple cell = (Value.Tuple) memory(state).get(address);
    List<Heap.Link> links = new ArrayList<>();
    for (Value level : levels) {
      String label = level.equals(GROUND) ? "" : "level " + number(level);
      links.add(link(label, links.size(), cell, table -> table.get(level)));
    }
    if (hasOtherLevels) {
      links.add(link("other levels", links.size(), cell, Value.Table::fallback));
    }
    List<Heap.Note> notes = new ArrayList<>();
    if (vocabulary.has(LeapFields.MARK) && cell.get(LeapFields.MARK).equals(Value.TRUE)) {
      notes.add(new Heap.Note("marked", Heap.NOBODY));
    }
    if (vocabulary.has(LeapFields.HEIGHT)) {
      notes.add(new Heap.Note("max = " + number(cell.get(LeapFields.HEIGHT)), Heap.NOBODY));
    }
    return new Heap.Node(
        text.of(address, Sort.ADDR),
        kind,
        text.of(cell.get(LeapFields.DATA), Sort.ELEM),
        List.copyOf(notes),
        List.copyOf(links));
  }

  private Heap.Link link(
      String label, int level, Value.Tuple cell, Function<Value.Table, Value> entry) {
    return new Heap.Link(
        label,
        level == 0 ? Heap.Role.NEXT : Heap.Role.INDEXED,
        level,
        target(entry.apply((Value.Table) cell.get(LeapFields.SUCCESSORS)), Sort.ADDR),
        ((Value.Tid) entry.apply(locks(cell))).index());
  }

  private Value.Table locks(Value.Tuple cell) {
    return vocabulary.has(LeapFields.LOCKS)
        ? (Value.Table) cell.get(LeapFields.LOCKS)
        : new Value.Table(Value.NO_THREAD, Map.of());
  }

  private Optional<String> target(Value address, Sort sort) {
    return address.equals(Value.NULL) ? Optional.empty() : Optional.of(text.of(address, sort));
  }

  private static Value.Table memory(State state) {
    return (Value.Table) state.globals().get(Variable.HEAP);
  }

  private static BigInteger number(Value integer) {
    return ((Value.Int) integer).value();
  }
}
