package myriad.soundness;

import static myriad.logic.Samples.addr;
import static myriad.logic.Samples.num;
import static myriad.logic.Samples.tuple;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.execution.States;
import myriad.logic.Evaluator;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;

/** Small states with cycles, null, {@code #} and ties, and now and then a tidy list. */
final class RandomStates {
  static final int ADDRESSES = 3;
  static final int LEAST_INTEGER = -1;
  static final int GREATEST_INTEGER = 2;
  static final int INTEGERS = GREATEST_INTEGER - LEAST_INTEGER + 1;

  private final Dice dice;
  private final Levels levels;
  private final Universe universe;

  /** Less than all of them leaves an address fresh. */
  private final int usedAddresses;

  RandomStates(Dice dice, Levels levels, int threads) {
    this(
        dice,
        levels,
        universe(dice, threads, ADDRESSES),
        dice.oneIn(3) ? ADDRESSES - 1 : ADDRESSES);
  }

  private RandomStates(Dice dice, Levels levels, Universe universe, int usedAddresses) {
    this.dice = dice;
    this.levels = levels;
    this.universe = universe;
    this.usedAddresses = usedAddresses;
  }

  /** States with so many addresses, all in use. */
  static RandomStates large(Dice dice, Levels levels, int threads, int addresses) {
    return new RandomStates(dice, levels, universe(dice, threads, addresses), addresses);
  }

  /** Values from the universe of a state. */
  static RandomStates like(State state, Levels levels, Dice dice) {
    return new RandomStates(dice, levels, state.universe(), state.universe().addresses());
  }

  /** It has one element more than a sorted list of all its addresses needs. */
  private static Universe universe(Dice dice, int threads, int addresses) {
    List<BigInteger> hashCodes =
        dice.several(
            addresses + 1,
            addresses + 1,
            () -> BigInteger.valueOf(dice.between(LEAST_INTEGER, GREATEST_INTEGER)));
    return new Universe(threads, addresses, hashCodes, new Value.Elem(dice.between(0, addresses)));
  }

  /** A state that differs in at most one small part of one of these variables. */
  static State neighbour(State state, List<Variable> variables, Levels levels, Dice dice) {
    RandomStates source = like(state, levels, dice);
    Variable variable =
        dice.oneIn(2) && variables.contains(Variable.HEAP) ? Variable.HEAP : dice.pick(variables);
    Value.Table heap = (Value.Table) state.globals().get(Variable.HEAP);
    if (variable.kind() == Variable.Kind.GLOBAL) {
      Value old = state.globals().get(variable);
      return States.withGlobal(state, variable, source.changed(variable.sort(), old, heap));
    }
    if (variable.kind() == Variable.Kind.LOGICAL || variable.equals(Variable.LOCATION)) {
      return state;
    }
    Value.Tid thread = new Value.Tid(dice.between(1, state.universe().threads()));
    Value changed = source.changed(variable.sort(), state.local(variable, thread), heap);
    return States.withLocal(state, variable, thread, changed);
  }

  private Value changed(Sort sort, Value old, Value.Table heap) {
    if (old instanceof Value.Tuple tuple) {
      List<Value> fields = new ArrayList<>(tuple.fields());
      Field field = dice.pick(sort.fields());
      fields.set(field.index(), changed(field.sort(), tuple.get(field), heap));
      return new Value.Tuple(fields);
    }
    if (old instanceof Value.Table table) {
      boolean isMemory = sort == Sort.MEM;
      Value key =
          isMemory ? key(Sort.ADDR, heap) : isAtLevelZero(sort) ? num(0) : key(sort.keys(), heap);
      return table.with(key, changed(isMemory ? Sort.CELL : sort.element(), table.get(key), heap));
    }
    return value(sort, heap);
  }

  /** A state with the heap, the locations, and those of these variables that a state keeps. */
  State state(Collection<Variable> variables) {
    Value.Table heap = memory();
    Map<Variable, Value> globals = values(variables, Variable.Kind.GLOBAL, heap);
    globals.put(Variable.HEAP, heap);
    List<Map<Variable, Value>> locals = new ArrayList<>();
    for (int thread = 1; thread <= universe.threads(); thread++) {
      Map<Variable, Value> own = values(variables, Variable.Kind.LOCAL, heap);
      own.put(Variable.LOCATION, num(dice.between(1, 3)));
      locals.add(own);
    }
    return new State(universe, globals, locals);
  }

  /** Any value that a step could choose or try to allocate. */
  Value choice(Sort sort) {
    return sort.isPointer() ? addr(dice.between(0, universe.addresses())) : value(sort, memory());
  }

  private Map<Variable, Value> values(
      Collection<Variable> variables, Variable.Kind kind, Value.Table heap) {
    Map<Variable, Value> values = new HashMap<>();
    for (Variable variable : variables) {
      if (variable.kind() == kind) {
        Sort sort = variable.sort();
        values.put(variable, RecordType.isStore(variable) ? store(sort, heap) : value(sort, heap));
      }
    }
    return values;
  }

  private Value value(Sort sort, Value.Table heap) {
    return switch (sort.kind()) {
      case BOOL, MARK -> new Value.Bool(dice.oneIn(2));
      case INT -> integer();
      case TID -> new Value.Tid(dice.between(0, universe.threads()));
      case ELEM, ABSTRACT -> element();
      case ADDR, REFERENCE -> address();
      case PATH ->
          new Value.Sequence(dice.several(0, 2, this::address).stream().distinct().toList());
      case MEM -> dice.oneIn(3) ? heap : memory();
      case TUPLE ->
          sort != Sort.BUCKET || dice.oneIn(4) ? record(sort, heap) : bucketOfAChain(heap);
      case SET ->
          new Value.FiniteSet(Set.copyOf(dice.several(0, 3, () -> value(sort.element(), heap))));
      case MAP ->
          isAtLevelZero(sort) ? atLevelZero(sort, value(sort.element(), heap)) : map(sort, heap);
      case SEQUENCE -> new Value.Sequence(dice.several(0, 3, () -> value(sort.element(), heap)));
    };
  }

  private boolean isAtLevelZero(Sort sort) {
    return levels == Levels.ONLY_ZERO && (sort == Sort.ADDR_ARRAY || sort == Sort.TID_ARRAY);
  }

  /** A table has no entry for the plainest key, unless that is an integer. */
  private Value key(Sort keys, Value.Table heap) {
    return dice.until(
        () -> value(keys, heap), key -> keys == Sort.INT || !key.equals(universe.plainest(keys)));
  }

  private Value store(Sort sort, Value.Table heap) {
    Value.Table store = (Value.Table) universe.plainest(sort);
    for (int index = 1; index <= usedAddresses; index++) {
      store = store.with(addr(index), value(sort.element(), heap));
    }
    return store;
  }

  private Value.Int integer() {
    return num(dice.between(LEAST_INTEGER, GREATEST_INTEGER));
  }

  private Value.Elem element() {
    return new Value.Elem(dice.between(0, universe.elements() - 1));
  }

  private Value.Addr address() {
    return addr(dice.between(0, usedAddresses));
  }

  private Value record(Sort sort, Value.Table heap) {
    return new Value.Tuple(sort.fields().stream().map(field -> value(field.sort(), heap)).toList());
  }

  private Value.Table map(Sort sort, Value.Table heap) {
    Value.Table array = new Value.Table(value(sort.element(), heap), Map.of());
    for (Value index : dice.several(0, 3, () -> key(sort.keys(), heap))) {
      array = array.with(index, value(sort.element(), heap));
    }
    return array;
  }

  private Value.Table atLevelZero(Sort sort, Value entry) {
    return ((Value.Table) universe.plainest(sort)).with(num(0), entry);
  }

  private Value bucketOfAChain(Value.Table heap) {
    Variable first = Variable.logical("first", Sort.ADDR);
    Value start = address();
    State state = new State(universe, Map.of(Variable.HEAP, heap), List.of());
    Value region =
        new Evaluator(state, Map.of(first, start))
            .value(Terms.apply(Op.REACHABLE, Terms.HEAP, Terms.own(first), Terms.ZERO))
            .orElseThrow();
    return tuple(start, dice.oneIn(2) ? Value.NULL : address(), region, Value.NO_THREAD);
  }

  private Value.Table memory() {
    Value.Table memory = (Value.Table) universe.plainest(Sort.MEM);
    if (dice.oneIn(2) && usedAddresses < universe.elements()) {
      return sortedList(memory);
    }
    for (int index = 1; index <= usedAddresses; index++) {
      memory = memory.with(addr(index), record(Sort.CELL, memory));
    }
    return memory;
  }

  /** A sorted list or ring, with upper levels that skip nodes at random. */
  private Value.Table sortedList(Value.Table empty) {
    List<Integer> nodes = dice.shuffled(IntStream.rangeClosed(1, usedAddresses).boxed().toList());
    Value.Table memory = empty;
    Value.Table successors = (Value.Table) universe.plainest(Sort.ADDR_ARRAY);
    if (dice.oneIn(3)) {
      successors = successors.with(num(0), addr(nodes.get(nodes.size() - 1)));
    }
    int rank = universe.elements() - dice.between(0, 1);
    for (int node : nodes) {
      rank--;
      Value locks = value(Sort.TID_ARRAY, empty);
      memory =
          memory.with(
              addr(node), tuple(new Value.Elem(rank), successors, locks, Value.FALSE, integer()));
      for (int level = 0; level <= (levels == Levels.ALL ? GREATEST_INTEGER : 0); level++) {
        if (level == 0 || node == nodes.get(0) || dice.oneIn(2)) {
          successors = successors.with(num(level), addr(node));
        }
      }
    }
    return memory;
  }
}
