package myriad.engine.inference.numeric;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import myriad.engine.analysis.Linear;

/** The interval domain: a lower and an upper bound for each variable. */
public final class Intervals implements AbstractValue<Intervals> {
  /** At 2k the upper bound of variable k, and at 2k + 1 that of its negation. */
  private final long[] bounds;

  private Intervals(long[] bounds) {
    this.bounds = bounds;
  }

  /** Top, for one or more variables. */
  public static Intervals all(int variables) {
    long[] bounds = new long[2 * variables];
    Arrays.fill(bounds, Bound.NONE);
    return new Intervals(bounds);
  }

  /** The place of a variable, or of its negation if the factor is negative. */
  static int signed(int variable, long factor) {
    return 2 * variable + (factor < 0 ? 1 : 0);
  }

  /** The variable or negated variable at a place. */
  static Linear<Integer> at(int signed) {
    return Linear.variable(signed / 2).times(signed % 2 == 0 ? 1 : -1);
  }

  @Override
  public boolean isEmpty() {
    for (int place = 0; place < bounds.length; place += 2) {
      if (Bound.sum(bounds[place], bounds[place + 1]) < 0) {
        return true;
      }
    }
    return false;
  }

  private long upper(Linear<Integer> sum) {
    long upper = sum.constant().longValue();
    for (Map.Entry<Integer, BigInteger> each : sum.factors().entrySet()) {
      long factor = each.getValue().longValue();
      upper =
          Bound.sum(upper, Bound.times(bounds[signed(each.getKey(), factor)], Math.abs(factor)));
    }
    return upper;
  }

  @Override
  public Intervals assume(Linear<Integer> atMostZero) {
    long[] next = bounds.clone();
    if (upper(atMostZero.negated()) < 0) {
      Arrays.fill(next, -1);
    }
    atMostZero
        .factors()
        .forEach(
            (variable, factor) -> {
              long rest = upper(Linear.variable(variable).times(factor).minus(atMostZero));
              int place = signed(variable, factor.signum());
              next[place] = Math.min(next[place], Bound.divided(rest, factor.abs().longValue()));
            });
    return new Intervals(next);
  }

  @Override
  public Intervals assign(int variable, Linear<Integer> value) {
    return with(variable, upper(value), upper(value.negated()));
  }

  @Override
  public Intervals forget(int variable) {
    return with(variable, Bound.NONE, Bound.NONE);
  }

  private Intervals with(int variable, long upper, long ofNegation) {
    long[] next = bounds.clone();
    next[2 * variable] = upper;
    next[2 * variable + 1] = ofNegation;
    return isEmpty() ? this : new Intervals(next);
  }

  @Override
  public Intervals join(Intervals other) {
    return cover(other, Math::max);
  }

  @Override
  public Intervals widen(Intervals next, NavigableSet<Long> thresholds) {
    return cover(next, (old, bound) -> Bound.widened(old, bound, thresholds));
  }

  @Override
  public Intervals narrow(Intervals next, NavigableSet<Long> thresholds) {
    return next.isEmpty()
        ? next
        : combine(next, (old, bound) -> Bound.narrowed(old, bound, thresholds));
  }

  private Intervals cover(Intervals other, LongBinaryOperator operator) {
    return isEmpty() ? other : other.isEmpty() ? this : combine(other, operator);
  }

  private Intervals combine(Intervals other, LongBinaryOperator operator) {
    long[] next = new long[bounds.length];
    Arrays.setAll(next, place -> operator.applyAsLong(bounds[place], other.bounds[place]));
    return new Intervals(next);
  }

  @Override
  public boolean includes(Intervals other) {
    return other.isEmpty()
        || IntStream.range(0, bounds.length).allMatch(it -> other.bounds[it] <= bounds[it]);
  }

  @Override
  public List<Linear<Integer>> constraints() {
    return IntStream.range(0, bounds.length)
        .filter(place -> bounds[place] != Bound.NONE)
        .mapToObj(place -> at(place).plus(-bounds[place]))
        .toList();
  }
}
