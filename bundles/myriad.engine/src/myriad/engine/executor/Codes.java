package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.logic.Contents;
import myriad.logic.Sort;
import myriad.logic.Value;

/**
 * An integer for each value. Two values of a sort are equal exactly if their codes are. A scalar is
 * its own code, unless it is a very large number, and all else is numbered as it turns up.
 */
final class Codes {
  static final int UNDEFINED = Integer.MIN_VALUE;

  /** No value has this code either. */
  static final int UNKNOWN = UNDEFINED + 1;

  private static final int LARGE = 1 << 29;

  /** Repeated squaring would soon make one multiplication outlast the budget. */
  private static final int MOST_BITS = 4096;

  private static final int BYTES_OF_A_PART = 64;

  private final List<Value> values = new ArrayList<>();
  private final Map<Value, Integer> numbers = new HashMap<>();
  private long bytes;
  private long work;

  /** A number has too many bits to be worth following. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLarge() {
      super(null, null, false, false);
    }
  }

  /** Whether the code of an integer is that integer. */
  static boolean isSmall(long code) {
    return -LARGE < code && code < LARGE;
  }

  int of(Value value) {
    if (value instanceof Value.Bool truth) {
      return truth.value() ? 1 : 0;
    } else if (value instanceof Value.Tid thread) {
      return thread.index();
    } else if (value instanceof Value.Addr address) {
      return address.index();
    } else if (value instanceof Value.Elem element) {
      return element.rank();
    } else if (!(value instanceof Value.Int integer)) {
      return number(value);
    } else if (integer.value().bitLength() > MOST_BITS) {
      throw new TooLarge();
    } else {
      boolean small =
          integer.value().bitLength() < Integer.SIZE && isSmall(integer.value().intValue());
      return small ? integer.value().intValue() : LARGE + number(value);
    }
  }

  private int number(Value value) {
    Integer known = numbers.putIfAbsent(value, values.size());
    if (known != null) {
      return known;
    }
    values.add(value);
    bytes += 2 * BYTES_OF_A_PART;
    Contents.visit(value, part -> bytes += BYTES_OF_A_PART / 4);
    return values.size() - 1;
  }

  Value value(int code, Sort sort) {
    return switch (sort.kind()) {
      case BOOL, MARK -> code == 0 ? Value.FALSE : Value.TRUE;
      case INT -> isSmall(code) ? Value.Int.of(code) : values.get(code - LARGE);
      case TID -> new Value.Tid(code);
      case ELEM, ABSTRACT -> new Value.Elem(code);
      case ADDR, REFERENCE -> new Value.Addr(code);
      case PATH, MEM, TUPLE, SET, MAP, SEQUENCE -> compound(code);
    };
  }

  /** The value with a code, if its sort is no scalar. */
  Value compound(int code) {
    return values.get(code);
  }

  /** Notes one use of the evaluator, and the memory that keeps its result. */
  void spend(int memory) {
    work++;
    bytes += memory;
  }

  /** How often the evaluator has been needed. */
  long work() {
    return work;
  }

  /** About how much memory the values and all that is known of them take. */
  long bytes() {
    return bytes;
  }

  /** The order of an immutable set changes from one JVM to the next, and a search must not. */
  static List<Value> inFixedOrder(Collection<Value> values) {
    List<Value> sorted = new ArrayList<>(values);
    sorted.sort(Comparator.comparingInt(Value::hashCode).thenComparing(Value::toString));
    return sorted;
  }
}
