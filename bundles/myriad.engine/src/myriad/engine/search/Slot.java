package myriad.engine.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import myriad.engine.execution.States;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Field;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** A part of a state that can be given another value on its own. */
sealed interface Slot {
  /** The sort of the values that it takes. */
  Sort sort();

  State with(State state, Value value);

  /** The state with the plainest value here. */
  default State cleared(State state) {
    return with(state, state.universe().plainest(sort()));
  }

  /**
   * The hash codes, the variables but heap and locations, and all fields at the addresses of the
   * universe.
   */
  static List<Slot> all(TransitionSystem system, State state) {
    List<Slot> slots = new ArrayList<>();
    for (int rank = 0; rank < state.universe().elements(); rank++) {
      slots.add(new HashCode(rank));
    }
    for (Variable global : system.globals()) {
      if (RecordType.isStore(global)) {
        for (int address = 1; address <= state.universe().addresses(); address++) {
          slots.add(new OfRecord(global, new Value.Addr(address)));
        }
      } else if (!global.equals(Variable.HEAP) && !RecordType.isPart(global)) {
        slots.add(new Global(global));
        if (global.sort().kind() == Sort.Kind.MAP) {
          slots.add(new ArrayDefault(global));
        }
      }
    }
    for (int thread = 1; thread <= state.universe().threads(); thread++) {
      for (Variable local : system.locals()) {
        if (!local.equals(Variable.LOCATION)) {
          slots.add(new OfThread(local, new Value.Tid(thread)));
        }
      }
    }
    slots.addAll(entriesByThread(system, state));
    for (int address = 1; address <= state.universe().addresses(); address++) {
      for (Field field : Sort.CELL.fields()) {
        slots.add(new OfCell(field, new Value.Addr(address)));
      }
    }
    return slots;
  }

  /**
   * The entries of the locals that are maps over threads, as the arrays with two indices of a
   * protocol are.
   */
  private static List<Slot> entriesByThread(TransitionSystem system, State state) {
    List<Value.Tid> threads =
        IntStream.rangeClosed(1, state.universe().threads()).mapToObj(Value.Tid::new).toList();
    return system.locals().stream()
        .filter(it -> it.sort().kind() == Sort.Kind.MAP && it.sort().keys() == Sort.TID)
        .flatMap(
            local ->
                threads.stream()
                    .flatMap(
                        owner ->
                            threads.stream()
                                .<Slot>map(key -> new Entry(new OfThread(local, owner), key))))
        .toList();
  }

  /** One entry of a thread's map. */
  record Entry(OfThread map, Value key) implements Slot {
    @Override
    public Sort sort() {
      return map.sort().element();
    }

    @Override
    public State with(State state, Value value) {
      return map.with(
          state, ((Value.Table) state.local(map.variable(), map.thread())).with(key, value));
    }
  }

  /** The hash code of an element. */
  record HashCode(int rank) implements Slot {
    @Override
    public Sort sort() {
      return Sort.INT;
    }

    @Override
    public State with(State state, Value value) {
      Universe old = state.universe();
      List<BigInteger> codes = new ArrayList<>(old.hashCodes());
      codes.set(rank, ((Value.Int) value).value());
      Universe changed = new Universe(old.threads(), old.addresses(), codes, old.errorData());
      return new State(changed, state.globals(), state.locals());
    }
  }

  /** A global. */
  record Global(Variable variable) implements Slot {
    @Override
    public Sort sort() {
      return variable.sort();
    }

    @Override
    public State with(State state, Value value) {
      return States.withGlobal(state, variable, value);
    }
  }

  /** What a global array has at almost every index. */
  record ArrayDefault(Variable array) implements Slot {
    @Override
    public Sort sort() {
      return array.sort().element();
    }

    @Override
    public State with(State state, Value value) {
      Value.Table old = (Value.Table) state.globals().get(array);
      return States.withGlobal(state, array, new Value.Table(value, old.entries()));
    }
  }

  /** One thread's copy of a local. */
  record OfThread(Variable variable, Value.Tid thread) implements Slot {
    @Override
    public Sort sort() {
      return variable.sort();
    }

    @Override
    public State with(State state, Value value) {
      return States.withLocal(state, variable, thread, value);
    }
  }

  /** A field of a record. */
  record OfRecord(Variable store, Value.Addr address) implements Slot {
    @Override
    public Sort sort() {
      return store.sort().element();
    }

    @Override
    public State with(State state, Value value) {
      return States.withGlobal(
          state, store, ((Value.Table) state.globals().get(store)).with(address, value));
    }

    boolean isOfRecordIn(State state) {
      return ((Value.FiniteSet) state.globals().get(RecordType.all(store.sort().keys())))
          .members()
          .contains(address);
    }
  }

  /** A field of a cell. A field with levels takes a value at level 0, and is cleared at all. */
  record OfCell(Field field, Value.Addr address) implements Slot {
    @Override
    public Sort sort() {
      return hasLevels() ? field.sort().element() : field.sort();
    }

    @Override
    public State with(State state, Value value) {
      if (!hasLevels()) {
        return withWhole(state, value);
      }
      Value.Table levels = (Value.Table) cell(state).get(field);
      return withWhole(state, levels.with(Value.Int.of(0), value));
    }

    @Override
    public State cleared(State state) {
      return withWhole(state, state.universe().errorCell().get(field));
    }

    private boolean hasLevels() {
      return field.sort().kind() == Sort.Kind.MAP;
    }

    private State withWhole(State state, Value value) {
      List<Value> fields = new ArrayList<>(cell(state).fields());
      fields.set(field.index(), value);
      Value heap = heap(state).with(address, new Value.Tuple(fields));
      return States.withGlobal(state, Variable.HEAP, heap);
    }

    private Value.Tuple cell(State state) {
      return (Value.Tuple) heap(state).get(address);
    }

    private static Value.Table heap(State state) {
      return (Value.Table) state.globals().get(Variable.HEAP);
    }
  }
}
