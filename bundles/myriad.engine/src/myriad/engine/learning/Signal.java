package myriad.engine.learning;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import myriad.smt.sat.Circuit;

/** A symbolic value, encoded by literals of a Boolean circuit. Signals are compared by identity. */
sealed interface Signal {
  /**
   * A scalar in the order encoding: there is a literal for "at least v" for each v above the least.
   */
  final class Scalar implements Signal {
    private final int least;
    private final int[] thresholds;

    Scalar(int least, int... thresholds) {
      int from = 0;
      int to = thresholds.length;
      while (from < to && thresholds[from] == Circuit.TRUE) {
        from++;
      }
      while (from < to && thresholds[to - 1] == Circuit.FALSE) {
        to--;
      }
      this.least = least + from;
      this.thresholds = Arrays.copyOfRange(thresholds, from, to);
    }

    int least() {
      return least;
    }

    int most() {
      return least + thresholds.length;
    }

    int atLeast(int value) {
      return value <= least
          ? Circuit.TRUE
          : value > most() ? Circuit.FALSE : thresholds[value - least - 1];
    }

    /** Whether it is a constant, or one of its literals passes a test. */
    boolean isConstantOr(IntPredicate test) {
      return thresholds.length == 0 || IntStream.of(thresholds).anyMatch(test);
    }

    int valueIn(IntPredicate model) {
      int value = least;
      while (model.test(atLeast(value + 1))) {
        value++;
      }
      return value;
    }
  }

  /**
   * A tuple, or a map or set with an entry for each key of the structure. One over integers has a
   * last entry for all others.
   */
  final class Compound implements Signal {
    private final List<Signal> parts;

    Compound(List<Signal> parts) {
      this.parts = parts;
    }

    List<Signal> parts() {
      return parts;
    }
  }

  default Scalar scalar() {
    return (Scalar) this;
  }

  default List<Signal> entries() {
    return ((Compound) this).parts();
  }

  /** The literal of a formula. */
  default int literal() {
    return scalar().atLeast(1);
  }
}
