package myriad.engine.views;

import java.util.ArrayList;
import java.util.List;

/**
 * Canonical labelling: orders members with equal words by their labels. Trying every permutation
 * would take too long for the leaves of a wide tree.
 */
final class Ties {
  private final StateLayout layout;
  private final PartialState partial;
  private final int[] sorted;
  private final boolean all;
  private final List<int[]> least = new ArrayList<>();

  /** For each member, a hash of its labels with the others. */
  private final long[] colours;

  /**
   * Prepares to order some members.
   *
   * @param sorted the members, by their words
   * @param all whether all orders with the least key are wanted, or just one
   */
  Ties(StateLayout layout, PartialState partial, int[] sorted, boolean all) {
    this.layout = layout;
    this.partial = partial;
    this.sorted = sorted;
    this.all = all;
    colours = new long[partial.size()];
    for (int member : sorted) {
      for (int other : sorted) {
        colours[member] += mix(mix(partial.word(other)) + labels(member, other));
      }
    }
  }

  List<int[]> orders() {
    extend(sorted, 0);
    return least;
  }

  /** Tries each member of the lowest rank as the next after those that are fixed. */
  private void extend(int[] order, int fixed) {
    if (fixed == order.length) {
      offer(order);
      return;
    }
    int end = fixed;
    long lowest = Long.MAX_VALUE;
    for (; end < order.length && partial.word(order[end]) == partial.word(order[fixed]); end++) {
      lowest = Math.min(lowest, rank(order[end], order, fixed));
    }
    for (int i = fixed; i < end; i++) {
      if (rank(order[i], order, fixed) == lowest && (all || !hasTwin(order, fixed, i))) {
        int[] swapped = order.clone();
        swapped[fixed] = order[i];
        swapped[i] = order[fixed];
        extend(swapped, fixed + 1);
      }
    }
  }

  private void offer(int[] order) {
    int sign =
        least.isEmpty()
            ? 0
            : Key.of(layout, partial, order).compareTo(Key.of(layout, partial, least.get(0)));
    if (sign < 0) {
      least.clear();
    }
    if (sign <= 0) {
      least.add(order);
    }
  }

  private long rank(int member, int[] order, int fixed) {
    long rank = colours[member];
    for (int i = 0; i < fixed; i++) {
      rank = mix(rank + labels(member, order[i]));
    }
    return rank;
  }

  /** Whether swapping a member with an earlier one, from some position on, changes nothing. */
  private boolean hasTwin(int[] order, int from, int position) {
    for (int i = from; i < position; i++) {
      if (areTwins(order[i], order[position])) {
        return true;
      }
    }
    return false;
  }

  private boolean areTwins(int one, int other) {
    for (int third : sorted) {
      if (third != one && third != other && labels(one, third) != labels(other, third)) {
        return false;
      }
    }
    return partial.label(one, other) == partial.label(other, one);
  }

  private long labels(int one, int other) {
    return (long) partial.label(one, other) << Integer.SIZE | partial.label(other, one);
  }

  private static long mix(long bits) {
    long product = bits * Key.MIXER;
    return product ^ product >>> Integer.SIZE;
  }
}
