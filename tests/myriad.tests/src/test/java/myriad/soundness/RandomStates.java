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
import myriad.logic.Evaluator;
import myriad.logic.Op;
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
  static final int ELEMENTS = 4;
  static final int LEAST_INTEGER = -1;
  static final int GREATEST_INTEGER = 2;

  private final Dice dice;
  private final Levels levels;
  private final Universe universe;

  /** Less than all of them leaves an address that is fresh, or held in few places. */
  private final int usualAddresses;

  RandomStates(Dice dice, Levels levels, int threads) {
    this.dice = dice;
    this.levels = levels;
    List<BigInteger> hashCodes = dice.several(ELEMENTS, ELEMENTS, () -> integer().value());
    universe = new Universe(threads, ADDRESSES, hashCodes, element());
    usualAddresses = dice.oneIn(3) ? ADDRESSES - 1 : ADDRESSES;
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
    return sort == Sort.ADDR ? addr(dice.between(0, ADDRESSES)) : value(sort, memory());
  }

  private Map<Variable, Value> values(
      Collection<Variable> variables, Variable.Kind kind, Value.Table heap) {
    Map<Variable, Value> values = new HashMap<>();
    for (Variable variable : variables) {
      if (variable.kind() == kind) {
        values.put(variable, value(variable.sort(), heap));
      }
    }
    return values;
  }

  private Value value(Sort sort, Value.Table heap) {
    return switch (sort) {
      case BOOL, MARK -> new Value.Bool(dice.oneIn(2));
      case INT -> integer();
      case TID -> new Value.Tid(dice.between(0, universe.threads()));
      case ELEM -> element();
      case ADDR -> address();
      case PATH -> new Value.Path(dice.several(0, 2, this::address).stream().distinct().toList());
      case MEM -> dice.oneIn(3) ? heap : memory();
      case BUCKET -> dice.oneIn(4) ? record(sort, heap) : bucketOfAChain(heap);
      case CELL, PAIR, LOCK -> record(sort, heap);
      case ADDR_SET, TID_SET, INT_SET, ELEM_SET, PAIR_SET ->
          new Value.FiniteSet(Set.copyOf(dice.several(0, 3, () -> value(sort.element(), heap))));
      case ADDR_ARRAY, TID_ARRAY ->
          levels == Levels.ALL ? array(sort, heap) : atLevelZero(sort, value(sort.element(), heap));
      case BUCKET_ARRAY, LOCK_ARRAY -> array(sort, heap);
    };
  }

  private Value.Int integer() {
    return num(dice.between(LEAST_INTEGER, GREATEST_INTEGER));
  }

  private Value.Elem element() {
    return new Value.Elem(dice.between(0, ELEMENTS - 1));
  }

  private Value.Addr address() {
    return addr(dice.between(0, dice.oneIn(8) ? ADDRESSES : usualAddresses));
  }

  private Value record(Sort sort, Value.Table heap) {
    return new Value.Tuple(sort.fields().stream().map(field -> value(field.sort(), heap)).toList());
  }

  private Value.Table array(Sort sort, Value.Table heap) {
    Value.Table array = new Value.Table(value(sort.element(), heap), Map.of());
    for (Value index : dice.several(0, 3, this::integer)) {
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
    if (dice.oneIn(3)) {
      return sortedList(memory);
    }
    for (int index = 1; index <= usualAddresses; index++) {
      memory = memory.with(addr(index), record(Sort.CELL, memory));
    }
    return memory;
  }

  /** A list that is sorted but for a rare tie, with upper levels that skip nodes at random. */
  private Value.Table sortedList(Value.Table empty) {
    List<Integer> nodes = dice.shuffled(IntStream.rangeClosed(1, usualAddresses).boxed().toList());
    Value.Table memory = empty;
    Value.Table successors = (Value.Table) universe.plainest(Sort.ADDR_ARRAY);
    int rank = ELEMENTS - dice.between(0, 1);
    for (int node : nodes) {
      rank = Math.min(dice.oneIn(8) ? rank : rank - 1, ELEMENTS - 1);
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
