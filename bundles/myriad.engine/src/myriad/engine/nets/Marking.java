package myriad.engine.nets;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import myriad.engine.analysis.Linear;

/** A marking, stored sparsely: only the places with tokens are listed. */
final class Marking {
  /** Each place in rising order, followed by its tokens. */
  private final int[] entries;

  private Marking(int[] entries) {
    this.entries = entries;
  }

  /** The least one in a box, with up to so many tokens more in each place. */
  static Marking of(Box box, int spare, int places) {
    IntUnaryOperator tokens =
        place -> Math.toIntExact(Math.min(box.least(place) + spare, box.most(place)));
    return new Marking(
        IntStream.range(0, places)
            .filter(place -> tokens.applyAsInt(place) > 0)
            .flatMap(place -> IntStream.of(place, tokens.applyAsInt(place)))
            .toArray());
  }

  /** How many places have tokens. */
  int width() {
    return entries.length / 2;
  }

  int place(int position) {
    return entries[2 * position];
  }

  int tokensAt(int position) {
    return entries[2 * position + 1];
  }

  int tokens(int place) {
    int low = 0;
    for (int high = width(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (place(middle) < place) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < width() && place(low) == place ? tokensAt(low) : 0;
  }

  boolean isIn(Box box) {
    for (int i = 0; i < box.width(); i++) {
      int place = box.place(i);
      int tokens = tokens(place);
      if (tokens < box.least(place) || tokens > box.most(place)) {
        return false;
      }
    }
    return true;
  }

  /** The marking after an enabled rule fires, unless a count overflows. */
  Optional<Marking> after(FiringRule rule) {
    try {
      return Optional.of(updated(rule));
    } catch (ArithmeticException e) {
      return Optional.empty();
    }
  }

  private Marking updated(FiringRule rule) {
    int[] next = new int[entries.length + 2 * rule.updates().size()];
    int size = 0;
    int at = 0;
    for (Map.Entry<Integer, Linear<Integer>> update : rule.updates().entrySet()) {
      int place = update.getKey();
      for (; at < entries.length && entries[at] <= place; at += 2) {
        size = append(next, size, entries[at], entries[at] == place ? 0 : entries[at + 1]);
      }
      size = append(next, size, place, valueOf(update.getValue()));
    }
    System.arraycopy(entries, at, next, size, entries.length - at);
    return new Marking(Arrays.copyOf(next, size + entries.length - at));
  }

  private static int append(int[] entries, int size, int place, int tokens) {
    if (tokens == 0) {
      return size;
    }
    entries[size] = place;
    entries[size + 1] = tokens;
    return size + 2;
  }

  private int valueOf(Linear<Integer> sum) {
    int value = sum.constant().intValueExact();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      value =
          Math.addExact(
              value, Math.multiplyExact(part.getValue().intValueExact(), tokens(part.getKey())));
    }
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Marking marking && Arrays.equals(entries, marking.entries);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (int entry : entries) {
      // The usual factor of 31 confuses markings whose tokens are a few places apart.
      hash = (hash + entry) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> Integer.SIZE);
  }
}
