package myriad.engine.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import myriad.engine.system.Processes;

/**
 * The axioms of the topology, over up to three threads: the order, the ring, the tree, pointers and
 * scans. Omitting one costs only precision.
 */
final class Geometry {
  private final StateLayout layout;
  private final BitField[] localPointers;
  private final int before;
  private final int below;
  private final int parent;
  private final int left;
  private final int right;
  private final int passed;
  private final long passedSelf;
  private final long hasParent;
  private final int pointerTies;
  private final long marks;

  /** The bits of a word on which its pairings depend, apart from the marks. */
  private final long links;

  private final Map<Long, Map<Long, List<Pairing>>> pairingsByLinks = new ConcurrentHashMap<>();

  /**
   * Gathers the laws of a layout.
   *
   * @param before the bit of the order, or 0 for partial states that have none
   */
  Geometry(StateLayout layout, int before) {
    this.layout = layout;
    localPointers =
        layout.pointers().stream().filter(it -> !it.isGlobal()).toArray(BitField[]::new);
    this.before = before;
    below = layout.below();
    parent = layout.tie(Processes.PARENT);
    left = layout.tie(Processes.LEFT);
    right = layout.tie(Processes.RIGHT);
    passed = layout.tie(Processes.SCANNED);
    passedSelf = passed == 0 ? 0 : layout.place(Processes.SCANNED).mask();
    hasParent = parent == 0 ? 0 : layout.place(Processes.PARENT).mask();
    pointerTies = (int) Arrays.stream(localPointers).mapToLong(BitField::tie).sum();
    links = passedSelf | Arrays.stream(localPointers).mapToLong(BitField::mask).sum();
    marks = layout.pointers().stream().filter(BitField::isGlobal).mapToLong(BitField::tie).sum();
  }

  /** Whether a thread can have these links. */
  boolean admits(long word) {
    if (right != 0) {
      long code = layout.place(Processes.RIGHT).code(word);
      return code != BitField.NOBODY && code == layout.place(Processes.LEFT).code(word);
    }
    return parent == 0 || layout.place(Processes.PARENT).code(word) != BitField.SELF;
  }

  /** The pairs of labels that the axioms allow between two threads. */
  List<Pairing> pairings(long one, long other) {
    if ((one & other & marks) != 0) {
      return List.of();
    }
    return layout.labelBits() == 0
        ? Pairing.UNRELATED
        : pairingsByLinks
            .computeIfAbsent(one & links, none -> new ConcurrentHashMap<>())
            .computeIfAbsent(other & links, none -> listPairings(one, other));
  }

  private List<Pairing> listPairings(long one, long other) {
    List<Pairing> pairings = new ArrayList<>();
    int outward = possibleBits(one);
    int inward = possibleBits(other);
    for (int to = outward; to >= 0; to = nextSubset(to, outward)) {
      for (int from = inward; from >= 0; from = nextSubset(from, inward)) {
        if (admits(one, to, other, from) && admits(other, from, one, to)) {
          pairings.add(new Pairing(to, from));
        }
      }
    }
    return pairings;
  }

  private static int nextSubset(int subset, int all) {
    return subset == 0 ? -1 : subset - 1 & all;
  }

  private int possibleBits(long word) {
    int bits = before | passed | ((word & hasParent) == 0 ? 0 : below);
    for (BitField pointer : localPointers) {
      bits |= pointer.code(word) == BitField.OTHER ? (int) pointer.tie() : 0;
    }
    return bits;
  }

  private boolean admits(long one, int to, long other, int from) {
    boolean earlier = any(to, before);
    boolean hasPassedItself = (one & passedSelf) != 0;
    boolean inOrder = before == 0 || earlier != any(from, before);
    boolean scansInOrder =
        any(to, passed) ? !earlier || hasPassedItself : earlier || !hasPassedItself;
    boolean inRing =
        right == 0
            || any(to, right) == any(from, left)
                && layout.place(Processes.RIGHT).code(one) != BitField.SELF;
    boolean inTree =
        any(to, below)
            ? !any(from, below) && !earlier
            : below == 0 || !any(to, parent) && (other & hasParent) != 0;
    return inOrder && scansInOrder && inRing && inTree;
  }

  /** Whether a test passes for every allowed labelling between the last member and the others. */
  boolean holdsWherever(PartialState partial, Predicate<PartialState> test) {
    return holdsWherever(partial, 0, test);
  }

  private boolean holdsWherever(PartialState partial, int member, Predicate<PartialState> test) {
    int last = partial.size() - 1;
    if (member == last) {
      return test.test(partial);
    }
    for (Pairing pairing : pairings(partial.word(last), partial.word(member))) {
      partial.pair(last, member, pairing);
      if (admitsLast(partial, member) && !holdsWherever(partial, member + 1, test)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the last member fits with one member and each of those before it. */
  boolean admitsLast(PartialState partial, int member) {
    int last = partial.size() - 1;
    for (int third = 0; layout.labelBits() > 0 && third < member; third++) {
      if (!(admitsFrom(partial, last, member, third)
          && admitsFrom(partial, member, third, last)
          && admitsFrom(partial, third, last, member))) {
        return false;
      }
    }
    return true;
  }

  private boolean admitsFrom(PartialState partial, int a, int b, int c) {
    int ab = partial.label(a, b);
    int ac = partial.label(a, c);
    int bc = partial.label(b, c);
    int cb = partial.label(c, b);
    return !any(ab & ac, pointerTies)
        && admitsTriple(ab, ac, bc, cb)
        && admitsTriple(ac, ab, cb, bc);
  }

  private boolean admitsTriple(int ab, int ac, int bc, int cb) {
    boolean transitive = !any(ab & bc & ~ac, before | below);
    boolean scansInOrder = !(any(ac & ~ab, passed) && any(bc, before));
    boolean onOnePath = !any(ab & ac & ~bc & ~cb, below);
    boolean parentIsNearest = !(any(ab, parent) && any(ac & ~bc, below));
    boolean between = any(ab, before) ? any(ac & cb, before) : any(ac | cb, before);
    return transitive
        && scansInOrder
        && onOnePath
        && parentIsNearest
        && !(any(ab, right) && between);
  }

  /**
   * Whether a partial state can be the first threads of a state: it has no gap in a ring or a tree.
   */
  boolean isPrefix(PartialState partial) {
    for (int member = 0; member < partial.size(); member++) {
      boolean orphan =
          (partial.word(member) & hasParent) != 0 && partial.count(member, parent) == 0;
      if (orphan
          || right != 0 && partial.count(member, before) > 0 && partial.count(member, right) == 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether a partial state can be a whole state: nothing in it leads to an outside thread. */
  boolean isClosed(PartialState partial) {
    long marked = 0;
    for (int member = 0; member < partial.size(); member++) {
      marked |= partial.word(member);
      for (BitField pointer : localPointers) {
        if (pointer.code(partial.word(member)) == BitField.OTHER
            && partial.count(member, (int) pointer.tie()) == 0) {
          return false;
        }
      }
    }
    for (BitField pointer : layout.pointers()) {
      if (pointer.isGlobal()
          && pointer.code(partial.globals()) == BitField.OTHER
          && (marked & pointer.tie()) == 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean any(int label, int bits) {
    return (label & bits) != 0;
  }
}
