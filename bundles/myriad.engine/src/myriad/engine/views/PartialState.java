package myriad.engine.views;

import java.util.Arrays;

/**
 * The globals and some of the threads of a state, its <em>members</em>, as a {@link StateLayout}
 * packs them. Only the code that has just created one may mutate it.
 */
final class PartialState {
  /** The most members that a partial state can have. */
  static final int MOST = 16;

  private final long[] words;
  private final int[] labels;
  private long globals;

  private PartialState(long globals, long[] words, int[] labels) {
    this.globals = globals;
    this.words = words;
    this.labels = labels;
  }

  static PartialState of(long globals, long word) {
    return new PartialState(globals, new long[] {word}, new int[1]);
  }

  int size() {
    return words.length;
  }

  /** All members, as a set of bits. */
  int members() {
    return (1 << words.length) - 1;
  }

  long globals() {
    return globals;
  }

  long word(int member) {
    return words[member];
  }

  int label(int from, int to) {
    return labels[from * words.length + to];
  }

  boolean has(int from, long bit, int to) {
    return (label(from, to) & bit) != 0;
  }

  void setGlobals(long word) {
    globals = word;
  }

  void setWord(int member, long word) {
    words[member] = word;
  }

  void setLabel(int from, int to, int label) {
    labels[from * words.length + to] = label;
  }

  void pair(int one, int other, Pairing pairing) {
    setLabel(one, other, pairing.to());
    setLabel(other, one, pairing.from());
  }

  /** Clears some bits in all labels from a member. */
  void untie(int from, int bits) {
    for (int to = 0; bits != 0 && to < words.length; to++) {
      setLabel(from, to, label(from, to) & ~bits);
    }
  }

  /** How many members a member is related to by a bit. */
  int count(int from, int bit) {
    int count = 0;
    for (int to = 0; to < words.length; to++) {
      count += has(from, bit, to) ? 1 : 0;
    }
    return count;
  }

  PartialState copy() {
    return new PartialState(globals, words.clone(), labels.clone());
  }

  /** This partial state with one more member, whose labels are still to be set. */
  PartialState with(long word) {
    int size = words.length;
    if (size == MOST) {
      throw new BeyondViewsException("A step involves more than " + MOST + " threads");
    }
    PartialState larger =
        new PartialState(globals, Arrays.copyOf(words, size + 1), new int[(size + 1) * (size + 1)]);
    larger.words[size] = word;
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        larger.setLabel(from, to, label(from, to));
      }
    }
    return larger;
  }

  /** The partial state of some members, in the order given. */
  PartialState only(int[] members) {
    PartialState part =
        new PartialState(
            globals, new long[members.length], new int[members.length * members.length]);
    for (int from = 0; from < members.length; from++) {
      part.words[from] = words[members[from]];
      for (int to = 0; to < members.length; to++) {
        part.setLabel(from, to, label(members[from], members[to]));
      }
    }
    return part;
  }
}
