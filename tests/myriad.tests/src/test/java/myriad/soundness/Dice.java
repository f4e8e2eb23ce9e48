package myriad.soundness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded random picks. */
final class Dice {
  /** How many times their usual number of cases the tests draw. */
  static final int SCALE = Integer.getInteger("myriad.scale", 1);

  private static final int MOST_ROLLS = 5000;

  private final Random random;

  /** The same seed gives the same picks in every JVM. */
  Dice(Object... seed) {
    random = new Random(new SplittableRandom(List.of(seed).toString().hashCode()).nextLong());
  }

  /** From low to high, both included. */
  int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  boolean oneIn(int cases) {
    return random.nextInt(cases) == 0;
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  <T> List<T> several(int least, int most, Supplier<T> source) {
    return Stream.generate(source).limit(between(least, most)).toList();
  }

  /** The first item that is wanted. The test fails if the source gives none. */
  <T> T until(Supplier<T> source, Predicate<T> wanted) {
    return Stream.generate(source)
        .limit(MOST_ROLLS)
        .filter(wanted)
        .findFirst()
        .orElseThrow(() -> new AssertionError("the generator gives no case of the wanted kind"));
  }
}
