package myriad.logic;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The Cartesian product of several lists, built on demand. The first list varies fastest. A product
 * too large for a list ends after {@link Integer#MAX_VALUE} picks.
 *
 * @param <T> the items
 */
public final class Product<T> extends AbstractList<List<T>> {
  private final List<List<T>> factors;
  private final int size;

  public Product(List<List<T>> factors) {
    this.factors = List.copyOf(factors);
    long count = 1;
    for (List<T> factor : factors) {
      count = Math.min(count * factor.size(), Integer.MAX_VALUE);
    }
    size = (int) count;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public List<T> get(int index) {
    int rest = Objects.checkIndex(index, size);
    List<T> picks = new ArrayList<>(factors.size());
    for (List<T> factor : factors) {
      picks.add(factor.get(rest % factor.size()));
      rest /= factor.size();
    }
    return picks;
  }

  /** Each of some lists followed by each of some others. */
  public static <T> List<List<T>> concatenations(List<List<T>> firsts, List<List<T>> seconds) {
    List<List<T>> all = new ArrayList<>();
    for (List<T> first : firsts) {
      for (List<T> second : seconds) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        all.add(both);
      }
    }
    return all;
  }
}
