package myriad.engine.inference.numeric;

import java.util.List;
import java.util.NavigableSet;
import myriad.engine.analysis.Linear;

/**
 * An immutable element of a numeric abstract domain. It denotes a set of points, which are integer
 * valuations of the variables. Every operation over-approximates.
 *
 * @param <R> the domain
 */
public interface AbstractValue<R extends AbstractValue<R>> {
  boolean isEmpty();

  /** The points where a sum is at most zero. */
  R assume(Linear<Integer> atMostZero);

  /** The points after a variable gets the value of a sum. */
  R assign(int variable, Linear<Integer> value);

  /** The points after a variable gets any value. */
  R forget(int variable);

  R join(R other);

  /** Widening with thresholds: an unstable bound moves to the next threshold, or is dropped. */
  R widen(R next, NavigableSet<Long> thresholds);

  /** Narrowing: takes from the next value the bounds that widening may have relaxed. */
  R narrow(R next, NavigableSet<Long> thresholds);

  /** Whether it certainly has all the points of another. */
  boolean includes(R other);

  /** Its linear constraints, each as a sum that is at most zero. */
  List<Linear<Integer>> constraints();
}
