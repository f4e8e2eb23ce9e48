package myriad.engine.views;

import java.util.List;

/**
 * Symmetry reduction: orders the members canonically, so that isomorphic partial states get one
 * key.
 */
record CanonicalOrder(StateLayout layout) {
  /** The key of some members, given as a set of bits. */
  Key key(PartialState partial, int members) {
    return Key.of(layout, partial, order(partial, members));
  }

  /** One of the {@link #orders}. */
  int[] order(PartialState partial, int members) {
    int[] sorted = sorted(partial, members);
    return hasTies(partial, sorted)
        ? new Ties(layout, partial, sorted, false).orders().get(0)
        : sorted;
  }

  /** The orders that give the key, apart from those that only swap members without labels. */
  List<int[]> orders(PartialState partial, int members) {
    int[] sorted = sorted(partial, members);
    return hasTies(partial, sorted)
        ? new Ties(layout, partial, sorted, true).orders()
        : List.of(sorted);
  }

  private int[] sorted(PartialState partial, int members) {
    int[] sorted = new int[Integer.bitCount(members)];
    int count = 0;
    for (int rest = members; rest != 0; rest &= rest - 1) {
      int member = Integer.numberOfTrailingZeros(rest);
      int at = count++;
      for (; at > 0 && precedes(partial, member, sorted[at - 1]); at--) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = member;
    }
    return sorted;
  }

  private boolean precedes(PartialState partial, int one, int other) {
    return isOrdered(partial, one, other)
        ? partial.has(one, layout.before(), other)
        : partial.word(one) < partial.word(other);
  }

  /** A partial state has the order of all its members, or of none. */
  private boolean isOrdered(PartialState partial, int one, int other) {
    return ((partial.label(one, other) | partial.label(other, one)) & layout.before()) != 0;
  }

  private boolean hasTies(PartialState partial, int[] sorted) {
    boolean hasLabels = layout.labelBits() > Integer.bitCount(layout.before());
    for (int i = 1; hasLabels && i < sorted.length; i++) {
      if (partial.word(sorted[i - 1]) == partial.word(sorted[i])
          && !isOrdered(partial, sorted[i - 1], sorted[i])) {
        return true;
      }
    }
    return false;
  }
}
