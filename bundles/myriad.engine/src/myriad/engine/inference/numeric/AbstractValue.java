package myriad.engine.inference.numeric;

import java.util.List;
import java.util.NavigableSet;
import myriad.engine.analysis.Linear;

/**
 * An immutable element of an abstract domain. It stands for a set of points, each of which has an
 * integer for every variable. Every operation gives at least the points that it says.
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

  /** The points of both, with each bound that has grown moved on to a threshold or given up. */
  R widen(R next, NavigableSet<Long> thresholds);

  /** The points that are in both, by taking from the next the bounds that widening gave away. */
  R narrow(R next, NavigableSet<Long> thresholds);

  /** Whether it certainly has all the points of another. */
  boolean includes(R other);

  /** Sums that are all at most zero at exactly its points. */
  List<Linear<Integer>> constraints();
}
