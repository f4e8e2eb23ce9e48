package myriad.logic;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A finite type: the integers from one to another.
 *
 * @param names of an enumeration, the name of each value from 0; otherwise none
 */
public record Subrange(String name, int low, int high, List<String> names) implements Serializable {
  private static final int MOST_TRIED = 4096;

  public Subrange {
    names = List.copyOf(names);
  }

  public static Subrange enumeration(String name, List<String> names) {
    return new Subrange(name, 0, names.size() - 1, names);
  }

  public boolean isEnumeration() {
    return !names.isEmpty();
  }

  /** Whether it is worth trying each of its values. */
  public boolean isSmall() {
    return (long) high - low < MOST_TRIED;
  }

  public List<Value> values() {
    return IntStream.rangeClosed(low, high).<Value>mapToObj(Value.Int::of).toList();
  }

  public boolean contains(BigInteger value) {
    return value.bitLength() < Integer.SIZE && low <= value.intValue() && value.intValue() <= high;
  }

  /** That an integer is of this type. */
  public Term contains(Term value) {
    return Terms.and(
        Terms.apply(Op.LESS_EQUAL, Terms.number(low), value),
        Terms.apply(Op.LESS_EQUAL, value, Terms.number(high)));
  }

  /** A value as source text. */
  public String text(BigInteger value) {
    return isEnumeration() && contains(value) ? names.get(value.intValue()) : value.toString();
  }
}
