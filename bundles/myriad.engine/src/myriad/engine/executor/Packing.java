package myriad.engine.executor;

import java.util.Arrays;

/**
 * The bit-packing of state vectors: where each slot lies in a row of words, as its distance from a
 * least value. No slot lies in two words.
 */
final class Packing {
  private static final int MANY_CODES = 4000;

  /** For each slot, the first one that gets the same bits. */
  private final int[] twins;

  private final int[] lows;
  private final int[] masks;
  private final int[] words;
  private final int[] shifts;
  private final int width;

  /** A packing for codes from 0 up to the expected ones. */
  static Packing expecting(int[] highs, int[] twins) {
    return new Packing(
        twins, new int[highs.length], Arrays.stream(highs).map(Packing::mask).toArray());
  }

  private Packing(int[] twins, int[] lows, int[] masks) {
    this.twins = twins;
    this.lows = lows;
    this.masks = masks;
    this.words = new int[twins.length];
    this.shifts = new int[twins.length];
    int[] filled = new int[twins.length];
    int last = 0;
    for (int slot = 0; slot < twins.length; slot++) {
      int bits = Integer.bitCount(masks[slot]);
      int word = Math.max(0, last - Integer.SIZE);
      while (filled[word] + bits > Integer.SIZE) {
        word++;
      }
      words[slot] = word;
      shifts[slot] = filled[word];
      filled[word] += bits;
      last = Math.max(last, word);
    }
    this.width = last + 1;
  }

  private static int mask(long span) {
    return (int) ((1L << Long.SIZE - Long.numberOfLeadingZeros(span)) - 1);
  }

  /** The number of words in a row. */
  int width() {
    return width;
  }

  int slots() {
    return twins.length;
  }

  boolean fits(int[] state, int slot) {
    return (state[slot] - lows[slot] & ~masks[slot]) == 0;
  }

  /** A packing that has room for a state too, and as much again, so that it seldom has to grow. */
  Packing widenedFor(int[] state) {
    int[] lower = lows.clone();
    int[] wider = masks.clone();
    for (int slot = 0; slot < state.length; slot++) {
      int twin = twins[slot];
      if ((state[slot] - lower[twin] & ~wider[twin]) != 0) {
        long high = lower[twin] + Integer.toUnsignedLong(wider[twin]);
        // The codes of compound values only grow, and by then the store is large.
        high =
            Math.max(
                high, (state[slot] > MANY_CODES && state[slot] < 1 << 27 ? 8L : 2L) * state[slot]);
        lower[twin] = state[slot] < lower[twin] ? 2 * state[slot] : lower[twin];
        wider[twin] = mask(high - lower[twin]);
      }
    }
    Arrays.setAll(lower, slot -> lower[twins[slot]]);
    Arrays.setAll(wider, slot -> wider[twins[slot]]);
    return new Packing(twins, lower, wider);
  }

  /** Fills a row, and says whether every code fits. */
  boolean pack(int[] state, int[] row) {
    Arrays.fill(row, 0);
    return update(row, 0, lows, state, 0, state.length);
  }

  /** Changes some slots of a row from one state to another, and says whether their codes fit. */
  boolean update(int[] row, int start, int[] before, int[] after, int firstSlot, int endSlot) {
    int excess = 0;
    for (int slot = firstSlot; slot < endSlot; slot++) {
      if (before[slot] != after[slot]) {
        int change = before[slot] - lows[slot] ^ after[slot] - lows[slot];
        excess |= change & ~masks[slot];
        row[start + words[slot]] ^= change << shifts[slot];
      }
    }
    return excess == 0;
  }

  void unpack(int[] row, int[] state) {
    int[] ofWords = words;
    int[] ofShifts = shifts;
    int[] ofMasks = masks;
    int[] ofLows = lows;
    for (int slot = 0; slot < state.length; slot++) {
      state[slot] = (row[ofWords[slot]] >>> ofShifts[slot] & ofMasks[slot]) + ofLows[slot];
    }
  }
}
