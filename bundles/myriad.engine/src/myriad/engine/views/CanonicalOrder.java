package myriad.engine.views;

import java.util.List;

/**
 * Symmetry reduction: orders the members canonically, so that isomorphic partial states get one
 * key.
 */
record CanonicalOrder(StateLayout layout) {
  /** The key of some members, given as a set of bits. */
  Key key(PartialState scene, int members) {
    return Key.of(layout, scene, order(scene, members));
  }

  /** One of the {@link #orders}. */
  int[] order(PartialState scene, int members) {
    int[] sorted = sorted(scene, members);
    return hasTies(scene, sorted) ? new Ties(layout, scene, sorted, false).orders().get(0) : sorted;
  }

  /** The orders that give the key, apart from those that only swap members without labels. */
  List<int[]> orders(PartialState scene, int members) {
    int[] sorted = sorted(scene, members);
    return hasTies(scene, sorted)
        ? new Ties(layout, scene, sorted, true).orders()
        : List.of(sorted);
  }

  private int[] sorted(PartialState scene, int members) {
    int[] sorted = new int[Integer.bitCount(members)];
    int count = 0;
    for (int rest = members; rest != 0; rest &= rest - 1) {
      int member = Integer.numberOfTrailingZeros(rest);
      int at = count++;
      for (; at > 0 && precedes(scene, member, sorted[at - 1]); at--) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = member;
    }
    return sorted;
  }

  private boolean precedes(PartialState scene, int one, int other) {
    return isOrdered(scene, one, other)
        ? scene.has(one, layout.before(), other)
        : scene.word(one) < scene.word(other);
  }

  /** A partial state has the order of all its members, or of none. */
  private boolean isOrdered(PartialState scene, int one, int other) {
    return ((scene.label(one, other) | scene.label(other, one)) & layout.before()) != 0;
  }

  private boolean hasTies(PartialState scene, int[] sorted) {
    boolean hasLabels = layout.labelBits() > Integer.bitCount(layout.before());
    for (int i = 1; hasLabels && i < sorted.length; i++) {
      if (scene.word(sorted[i - 1]) == scene.word(sorted[i])
          && !isOrdered(scene, sorted[i - 1], sorted[i])) {
        return true;
      }
    }
    return false;
  }
}
