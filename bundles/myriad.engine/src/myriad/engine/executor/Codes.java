package myriad.engine.executor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import myriad.logic.Contents;
import myriad.logic.Sort;
import myriad.logic.Value;

/**
 * Interns values as integers. Two values of a sort are equal exactly if their codes are. A scalar
 * is its own code, unless it is a very large number, and all else is numbered as it turns up. The
 * machines of one search share it.
 */
final class Codes {
  static final int UNDEFINED = Integer.MIN_VALUE;

  /** No value has this code either. */
  static final int UNKNOWN = UNDEFINED + 1;

  private static final int LARGE = 1 << 29;

  private static final int BYTES_OF_A_PART = 64;
  private static final int SMALL_MAGNITUDE = 5;
  private static final int NEGATIVE_BITS = 8;

  private volatile Value[] values = new Value[16];
  private volatile long[] integers = new long[16];
  private final Map<Value, Integer> numbers = new HashMap<>();
  private volatile long bytes;
  private volatile long work;
  private int parts;
  private int magnitude = SMALL_MAGNITUDE;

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
    } else if (integer.value().bitLength() > Machine.MOST_BITS) {
      throw new TooLarge();
    } else {
      boolean small =
          integer.value().bitLength() < Integer.SIZE && isSmall(integer.value().intValue());
      return small ? integer.value().intValue() : LARGE + number(value);
    }
  }

  private synchronized int number(Value value) {
    int next = numbers.size();
    Integer known = numbers.putIfAbsent(value, next);
    if (known != null) {
      return known;
    }
    values = next < values.length ? values : Arrays.copyOf(values, 2 * next);
    integers = next < integers.length ? integers : Arrays.copyOf(integers, 2 * next);
    values[next] = value;
    parts = 0;
    Contents.visit(value, part -> measure(part, next));
    bytes += 2 * BYTES_OF_A_PART + (long) parts * BYTES_OF_A_PART / 4;
    magnitude = Math.max(magnitude, Integer.SIZE - Integer.numberOfLeadingZeros(parts));
    return next;
  }

  private void measure(Value part, int code) {
    parts++;
    if (part instanceof Value.Int integer) {
      magnitude = Math.max(magnitude, integer.value().bitLength());
      integers[code] |=
          integer.value().bitLength() < Integer.SIZE
              ? bitOf(integer.value().intValue())
              : Long.MIN_VALUE;
    } else if (part instanceof Value.Sequence sequence) {
      for (int index = 0; index < sequence.items().size(); index++) {
        integers[code] |= bitOf(index);
      }
    }
  }

  /** A bit of its own for an integer near zero, and the sign bit for any other. */
  static long bitOf(int integer) {
    int place = integer + NEGATIVE_BITS;
    return 0 <= place && place < Long.SIZE ? 1L << place : Long.MIN_VALUE;
  }

  /** The {@linkplain #bitOf bits} of the integers and indices inside a compound value. */
  long integersIn(int code) {
    return integers[code];
  }

  /** The bits of the largest integer in a numbered value, or of the number of its parts. */
  synchronized int magnitude() {
    return magnitude;
  }

  Value value(int code, Sort sort) {
    if (sort.kind() == Sort.Kind.INT && !isSmall(code)) {
      return values[code - LARGE];
    }
    return sort.isScalar() ? Value.scalar(code, sort) : compound(code);
  }

  /** The value with a code, if its sort is no scalar. */
  Value compound(int code) {
    return values[code];
  }

  /** Notes one use of the evaluator, and the memory that keeps its result. */
  synchronized void spend(int memory) {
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
}
