package myriad.logic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** Short ways to write values and states. Addresses, threads and elements are given by number. */
public final class Samples {
  /** Two threads, four addresses, and the elements 0 to 4, of which null holds 2. */
  public static final Universe UNIVERSE =
      new Universe(
          2, 4, LongStream.of(70, 50, 50, -30, 90).mapToObj(BigInteger::valueOf).toList(), elem(2));

  private Samples() {}

  public static Value.Int num(long value) {
    return Value.Int.of(value);
  }

  public static Value.Addr addr(int index) {
    return new Value.Addr(index);
  }

  public static Value.Tid tid(int index) {
    return new Value.Tid(index);
  }

  public static Value.Elem elem(int rank) {
    return new Value.Elem(rank);
  }

  public static Value.Tuple tuple(Value... fields) {
    return new Value.Tuple(List.of(fields));
  }

  public static Value.Tuple pair(int number, int thread) {
    return tuple(num(number), tid(thread));
  }

  public static Value.FiniteSet set(Value... members) {
    return new Value.FiniteSet(Set.of(members));
  }

  public static Value.FiniteSet addrs(int... indices) {
    return set(Arrays.stream(indices).mapToObj(Value.Addr::new).toArray(Value[]::new));
  }

  public static Value.FiniteSet elems(int... ranks) {
    return set(Arrays.stream(ranks).mapToObj(Value.Elem::new).toArray(Value[]::new));
  }

  public static Value.Sequence path(int... indices) {
    return new Value.Sequence(Arrays.stream(indices).mapToObj(Value.Addr::new).toList());
  }

  /** An array with these entries from index 0, and the fallback elsewhere. */
  public static Value.Table array(Value fallback, Value... entries) {
    Value.Table array = new Value.Table(fallback, Map.of());
    for (int index = 0; index < entries.length; index++) {
      array = array.with(num(index), entries[index]);
    }
    return array;
  }

  /** An unlocked cell with these successors from level 0. */
  public static Value.Tuple cell(int data, int... successors) {
    Value[] next = Arrays.stream(successors).mapToObj(Value.Addr::new).toArray(Value[]::new);
    return tuple(elem(data), array(Value.NULL, next), array(Value.NO_THREAD), Value.FALSE, num(0));
  }

  /** The cell with these owners of its locks from level 0. */
  public static Value.Tuple locked(Value.Tuple cell, int... owners) {
    Value[] fields = cell.fields().toArray(Value[]::new);
    Value[] locks = Arrays.stream(owners).mapToObj(Value.Tid::new).toArray(Value[]::new);
    fields[LeapFields.LOCKS.index()] = array(Value.NO_THREAD, locks);
    return tuple(fields);
  }

  /** A memory with these cells from address 1. */
  public static Value.Table memory(Value... cells) {
    Value.Table memory = new Value.Table(UNIVERSE.errorCell(), Map.of());
    for (int index = 0; index < cells.length; index++) {
      memory = memory.with(addr(index + 1), cells[index]);
    }
    return memory;
  }

  /** A state whose heap is empty and whose threads are at statement 1, unless said otherwise. */
  public static State state(
      Map<Variable, Value> globals, Map<Variable, Value> first, Map<Variable, Value> second) {
    return new State(
        UNIVERSE,
        withDefault(globals, Variable.HEAP, memory()),
        List.of(
            withDefault(first, Variable.LOCATION, num(1)),
            withDefault(second, Variable.LOCATION, num(1))));
  }

  public static State state(Map<Variable, Value> globals) {
    return state(globals, Map.of(), Map.of());
  }

  private static Map<Variable, Value> withDefault(
      Map<Variable, Value> values, Variable variable, Value value) {
    Map<Variable, Value> all = new HashMap<>(values);
    all.putIfAbsent(variable, value);
    return all;
  }
}
