package myriad.engine.views;

import java.util.Arrays;

/** A partial state, packed tightly. It is one word for most views. */
record Key(long[] bits) implements Comparable<Key> {
  private static final int SIZE_BITS = 5;

  /** Spreads the low bits of a word over all of it. */
  static final long MIXER = 0x9E3779B97F4A7C15L;

  /** Packs some members of a partial state, in the order given. */
  static Key of(StateLayout layout, PartialState partial, int[] members) {
    int size = members.length;
    int labelBits = layout.labelBits();
    int each = layout.memberBits() + (size - 1) * labelBits;
    long[] bits = new long[(SIZE_BITS + layout.globalBits() + size * each) / Long.SIZE + 1];
    int end = put(bits, 0, size, SIZE_BITS);
    end = put(bits, end, partial.globals(), layout.globalBits());
    for (int from : members) {
      end = put(bits, end, partial.word(from), layout.memberBits());
      for (int i = 0; labelBits > 0 && i < size; i++) {
        end = members[i] == from ? end : put(bits, end, partial.label(from, members[i]), labelBits);
      }
    }
    return new Key(bits);
  }

  private static int put(long[] bits, int at, long value, int width) {
    int offset = at % Long.SIZE;
    bits[at / Long.SIZE] |= value << offset;
    if (offset + width > Long.SIZE) {
      bits[at / Long.SIZE + 1] |= value >>> Long.SIZE - offset;
    }
    return at + width;
  }

  @Override
  public int compareTo(Key other) {
    return Arrays.compare(bits, other.bits);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Key key && Arrays.equals(bits, key.bits);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : bits) {
      hash = (hash + word) * MIXER;
    }
    return (int) (hash >>> Integer.SIZE);
  }
}
