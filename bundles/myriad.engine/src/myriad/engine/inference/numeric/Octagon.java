package myriad.engine.inference.numeric;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import myriad.engine.analysis.Linear;

/**
 * The octagon domain, as a difference-bound matrix: bounds on each variable and on the sum and
 * difference of any two (Miné, "The Octagon Abstract Domain"). Places are those of {@link
 * Intervals}, so {@code p ^ 1} is the negation of p.
 */
public final class Octagon implements AbstractValue<Octagon> {
  private final int size;

  /** At {@code p * size + q} the upper bound of p - q. No entries if there are no points. */
  private final long[] bounds;

  /** Whether the matrix is closed. The result of widening must be left unclosed. */
  private final boolean closed;

  private Octagon(int size, long[] bounds, boolean closed) {
    this.size = size;
    this.bounds = bounds;
    this.closed = closed;
  }

  /** Top, for one or more variables. */
  public static Octagon all(int variables) {
    int size = 2 * variables;
    long[] bounds = new long[size * size];
    Arrays.setAll(bounds, entry -> entry / size == entry % size ? 0 : Bound.NONE);
    return new Octagon(size, bounds, true);
  }

  @Override
  public boolean isEmpty() {
    return tight().bounds.length == 0;
  }

  private Octagon tight() {
    return closed ? this : close(bounds.clone());
  }

  /**
   * Closure: shortest paths, then tightening of each pair by the integer bounds of its variables.
   */
  private Octagon close(long[] next) {
    for (int via = 0; via < size; via++) {
      for (int p = 0; p < size; p++) {
        long first = next[p * size + via];
        for (int q = 0; q < size && first != Bound.NONE; q++) {
          next[p * size + q] = Math.min(next[p * size + q], Bound.sum(first, next[via * size + q]));
        }
      }
    }
    for (int p = 0; p < size; p++) {
      for (int q = 0; q < size; q++) {
        next[p * size + q] =
            Math.min(next[p * size + q], Bound.sum(single(next, p), single(next, q ^ 1)));
      }
    }
    boolean empty = IntStream.range(0, size).anyMatch(p -> next[p * size + p] < 0);
    return new Octagon(size, empty ? new long[0] : next, true);
  }

  private long single(long[] matrix, int place) {
    return Bound.divided(matrix[place * size + (place ^ 1)], 2);
  }

  /** Pairs two variables with a factor of 1 or -1 in the best way, and bounds the rest singly. */
  private long upper(Linear<Integer> sum) {
    List<Map.Entry<Integer, BigInteger>> parts = List.copyOf(sum.factors().entrySet());
    long best = singly(sum.constant().longValue(), parts, -1, -1);
    for (int first = 0; first < parts.size(); first++) {
      for (int second = first + 1; second < parts.size(); second++) {
        if (Math.abs(
                parts.get(first).getValue().longValue() * parts.get(second).getValue().longValue())
            == 1) {
          long pair = bounds[place(parts.get(first)) * size + (place(parts.get(second)) ^ 1)];
          best =
              Math.min(
                  best, Bound.sum(pair, singly(sum.constant().longValue(), parts, first, second)));
        }
      }
    }
    return best;
  }

  private long singly(
      long constant, List<Map.Entry<Integer, BigInteger>> parts, int first, int second) {
    long upper = constant;
    for (int index = 0; index < parts.size(); index++) {
      if (index != first && index != second) {
        Map.Entry<Integer, BigInteger> part = parts.get(index);
        upper =
            Bound.sum(
                upper,
                Bound.times(single(bounds, place(part)), Math.abs(part.getValue().longValue())));
      }
    }
    return upper;
  }

  private static int place(Map.Entry<Integer, BigInteger> part) {
    return Intervals.signed(part.getKey(), part.getValue().longValue());
  }

  /** Lowers the bound of p + q, and says whether it was higher. */
  private boolean limit(long[] matrix, int p, int q, long bound) {
    if (bound >= matrix[p * size + (q ^ 1)]) {
      return false;
    }
    matrix[p * size + (q ^ 1)] = bound;
    matrix[q * size + (p ^ 1)] = bound;
    return true;
  }

  @Override
  public Octagon assume(Linear<Integer> atMostZero) {
    Octagon old = tight();
    if (old.isEmpty() || old.upper(atMostZero.negated()) < 0) {
      return new Octagon(size, new long[0], true);
    }
    long[] next = old.bounds.clone();
    boolean changed = false;
    for (Map.Entry<Integer, BigInteger> first : atMostZero.factors().entrySet()) {
      int p = place(first);
      long factor = Math.abs(first.getValue().longValue());
      Linear<Integer> rest = Intervals.at(p).times(factor).minus(atMostZero);
      changed |= limit(next, p, p, Bound.times(Bound.divided(old.upper(rest), factor), 2));
      for (Map.Entry<Integer, BigInteger> second : atMostZero.factors().entrySet()) {
        int q = place(second);
        if (p < q && factor == 1) {
          changed |= limit(next, p, q, old.upper(rest.plus(Intervals.at(q))));
        }
      }
    }
    return changed ? close(next) : old;
  }

  @Override
  public Octagon assign(int variable, Linear<Integer> value) {
    Octagon old = tight();
    if (old.isEmpty()) {
      return old;
    }
    long[] next = old.forget(variable).bounds.clone();
    for (int sign : List.of(1, -1)) {
      int p = Intervals.signed(variable, sign);
      Linear<Integer> signed = value.times(sign);
      limit(next, p, p, Bound.times(old.upper(signed), 2));
      for (int q = 0; q < size; q++) {
        if (q / 2 != variable) {
          limit(next, p, q, old.upper(signed.plus(Intervals.at(q))));
        }
      }
    }
    return close(next);
  }

  @Override
  public Octagon forget(int variable) {
    long[] next = tight().bounds.clone();
    for (int entry = 0; entry < next.length; entry++) {
      int p = entry / size;
      int q = entry % size;
      if (p != q && (p / 2 == variable || q / 2 == variable)) {
        next[entry] = Bound.NONE;
      }
    }
    return new Octagon(size, next, true);
  }

  @Override
  public Octagon join(Octagon other) {
    return isEmpty()
        ? other
        : other.isEmpty() ? this : new Octagon(size, tight().combine(other, Math::max), true);
  }

  @Override
  public Octagon widen(Octagon next, NavigableSet<Long> thresholds) {
    if (isEmpty() || next.isEmpty()) {
      return join(next);
    }
    return new Octagon(
        size, combine(next, (old, bound) -> Bound.widened(old, bound, thresholds)), false);
  }

  @Override
  public Octagon narrow(Octagon next, NavigableSet<Long> thresholds) {
    return isEmpty()
        ? this
        : next.isEmpty()
            ? next
            : close(combine(next, (old, bound) -> Bound.narrowed(old, bound, thresholds)));
  }

  private long[] combine(Octagon other, LongBinaryOperator operator) {
    long[] others = other.tight().bounds;
    long[] next = new long[bounds.length];
    Arrays.setAll(next, entry -> operator.applyAsLong(bounds[entry], others[entry]));
    return next;
  }

  @Override
  public boolean includes(Octagon other) {
    long[] others = other.tight().bounds;
    return others.length <= bounds.length
        && IntStream.range(0, others.length).allMatch(entry -> others[entry] <= bounds[entry]);
  }

  /** A bound on two variables is left out where those on each imply it. */
  @Override
  public List<Linear<Integer>> constraints() {
    long[] matrix = tight().bounds;
    if (matrix.length == 0) {
      return List.of(Linear.constant(1));
    }
    List<Linear<Integer>> constraints = new ArrayList<>();
    for (int p = 0; p < size; p++) {
      if (single(matrix, p) != Bound.NONE) {
        constraints.add(Intervals.at(p).plus(-single(matrix, p)));
      }
      for (int q = (p | 1) + 1; q < size; q++) {
        long bound = matrix[p * size + (q ^ 1)];
        if (bound < Bound.sum(single(matrix, p), single(matrix, q))) {
          constraints.add(Intervals.at(p).plus(Intervals.at(q)).plus(-bound));
        }
      }
    }
    return constraints;
  }
}
