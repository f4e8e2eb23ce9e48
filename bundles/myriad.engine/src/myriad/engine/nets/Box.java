package myriad.engine.nets;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.engine.analysis.Linear;

/**
 * A non-empty set of markings, given by an interval of token counts for each place. Without upper
 * bounds it is an upward-closed set.
 */
final class Box {
  /** The upper bound of a place that has none. */
  static final long ANY = Long.MAX_VALUE;

  /** Bounded places in rising order. The others may hold any number of tokens. */
  private final int[] places;

  private final long[] least;
  private final long[] most;

  /** A bit for each bounded place, which rules out most containments at once. */
  private final long signature;

  private Box(int[] places, long[] least, long[] most) {
    this.places = places;
    this.least = least;
    this.most = most;
    long bits = 0;
    for (int place : places) {
      bits |= 1L << (place % Long.SIZE);
    }
    signature = bits;
  }

  static Box everything() {
    return new Box(new int[0], new long[0], new long[0]);
  }

  /** The markings with at most so many tokens in each place. */
  static Box below(long[] tokens) {
    int[] bounded =
        IntStream.range(0, tokens.length).filter(place -> tokens[place] != ANY).toArray();
    return new Box(
        bounded,
        new long[bounded.length],
        IntStream.of(bounded).mapToLong(place -> tokens[place]).toArray());
  }

  /** How many places are bounded. */
  int width() {
    return places.length;
  }

  /** One of the bounded places. */
  int place(int position) {
    return places[position];
  }

  long least(int place) {
    int at = Arrays.binarySearch(places, place);
    return at < 0 ? 0 : least[at];
  }

  long most(int place) {
    int at = Arrays.binarySearch(places, place);
    return at < 0 ? ANY : most[at];
  }

  /** The least value of a sum of places here, or {@code -ANY} if it has none. Overflow throws. */
  long leastOf(Linear<Integer> sum) {
    return -extreme(sum, -1);
  }

  /** The greatest value of a sum of places here, or {@code ANY} if it has none. Overflow throws. */
  long mostOf(Linear<Integer> sum) {
    return extreme(sum, 1);
  }

  private long extreme(Linear<Integer> sum, int sign) {
    long value = Math.multiplyExact(sum.constant().longValueExact(), sign);
    for (Map.Entry<Integer, BigInteger> entry : sum.factors().entrySet()) {
      long weight = Math.multiplyExact(entry.getValue().longValueExact(), sign);
      long tokens = weight > 0 ? most(entry.getKey()) : least(entry.getKey());
      if (tokens == ANY) {
        return ANY;
      }
      value = Math.addExact(value, Math.multiplyExact(weight, tokens));
    }
    return value;
  }

  /** The upward closure: this box without its upper bounds. */
  Box upwards() {
    Box wider = this;
    for (int i = 0; i < places.length; i++) {
      if (most[i] != ANY) {
        wider = wider.with(places[i], least[i], ANY);
      }
    }
    return wider;
  }

  /** The part in which a place also lies between these bounds. */
  Optional<Box> narrowed(int place, long low, long high) {
    long from = Math.max(low, least(place));
    long to = Math.min(high, most(place));
    return from > to ? Optional.empty() : Optional.of(with(place, from, to));
  }

  Optional<Box> meet(Box other) {
    Optional<Box> both = Optional.of(this);
    for (int i = 0; i < other.places.length && both.isPresent(); i++) {
      both = both.get().narrowed(other.places[i], other.least[i], other.most[i]);
    }
    return both;
  }

  /** This box with other bounds for one place. */
  Box with(int place, long low, long high) {
    int found = Arrays.binarySearch(places, place);
    int at = found < 0 ? -found - 1 : found;
    int rest = found < 0 ? at : at + 1;
    int added = low == 0 && high == ANY ? 0 : 1;
    int tail = places.length - rest;
    int size = at + added + tail;
    int[] newPlaces = Arrays.copyOf(places, size);
    long[] newLeast = Arrays.copyOf(least, size);
    long[] newMost = Arrays.copyOf(most, size);
    System.arraycopy(places, rest, newPlaces, at + added, tail);
    System.arraycopy(least, rest, newLeast, at + added, tail);
    System.arraycopy(most, rest, newMost, at + added, tail);
    if (added == 1) {
      newPlaces[at] = place;
      newLeast[at] = low;
      newMost[at] = high;
    }
    return new Box(newPlaces, newLeast, newMost);
  }

  boolean contains(Box inner) {
    if ((signature & ~inner.signature) != 0) {
      return false;
    }
    int at = 0;
    for (int i = 0; i < places.length; i++) {
      while (at < inner.places.length && inner.places[at] < places[i]) {
        at++;
      }
      if (at == inner.places.length
          || inner.places[at] != places[i]
          || inner.least[at] < least[i]
          || inner.most[at] > most[i]) {
        return false;
      }
    }
    return true;
  }

  /** How many tokens lie between this box and another: 0 if they meet. */
  long distanceTo(Box other) {
    long distance = 0;
    for (int i = 0; i < places.length; i++) {
      distance +=
          Math.max(0, least[i] - other.most(places[i]))
              + Math.max(0, other.least(places[i]) - most[i]);
    }
    return distance;
  }
}
