package myriad.engine.executor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Whole states, each stored once and numbered in the order of arrival, with the number of the state
 * from which it was first reached. Each slot takes as many bits as its values so far need.
 */
public final class StateStore {
  /** Room for larger values, so that all states are seldom packed again. */
  private static final int SPARE_BITS = 1;

  private static final int PAGE_BITS = 10;

  /** For each slot, the first one that holds the same variable. */
  private final int[] twins;

  private final List<int[]> parents = new ArrayList<>();
  private int[] widths;
  private int[] row;
  private RowSet rows;
  private int sizeAtLastGrowth;

  StateStore(Slots slots) {
    int first = slots.start(1);
    int stride = slots.locals().size();
    twins =
        IntStream.range(0, slots.width())
            .map(slot -> slot < first ? slot : first + (slot - first) % stride)
            .toArray();
    layOut(new int[twins.length]);
  }

  public int size() {
    return rows.size();
  }

  public long bytes() {
    return rows.bytes() + (long) Integer.BYTES * size();
  }

  /** Whether no value has needed more bits in the later states, as a growing counter would. */
  public boolean looksBounded() {
    return sizeAtLastGrowth < size() / 8;
  }

  /** Adds a state, and says whether it is new. An initial state has a negative parent. */
  public boolean add(int[] state, int parent) {
    if (!pack(state)) {
      widenFor(state);
      pack(state);
    }
    int number = size();
    if (rows.add(row) != number) {
      return false;
    }
    if (number >> PAGE_BITS == parents.size()) {
      parents.add(new int[1 << PAGE_BITS]);
    }
    parents.get(number >> PAGE_BITS)[number & (1 << PAGE_BITS) - 1] = parent;
    return true;
  }

  public int parent(int number) {
    return parents.get(number >> PAGE_BITS)[number & (1 << PAGE_BITS) - 1];
  }

  /** A vector for {@link #read} to fill. */
  public int[] newState() {
    return new int[twins.length];
  }

  public void read(int number, int[] state) {
    rows.read(number, row);
    unpack(row, widths, state);
  }

  private void layOut(int[] bits) {
    widths = bits;
    row = new int[Math.max(1, (IntStream.of(bits).sum() + Integer.SIZE - 1) / Integer.SIZE)];
    rows = new RowSet(row.length);
  }

  private void widenFor(int[] state) {
    int[] oldWidths = widths;
    int[] oldRow = row;
    RowSet old = rows;
    int[] bits = widths.clone();
    for (int slot = 0; slot < state.length; slot++) {
      int needed = Long.SIZE - Long.numberOfLeadingZeros(unsigned(state[slot]));
      if (needed > bits[twins[slot]]) {
        bits[twins[slot]] = Math.min(needed + SPARE_BITS, Integer.SIZE);
      }
    }
    layOut(IntStream.of(twins).map(twin -> bits[twin]).toArray());
    int[] each = newState();
    for (int number = 0; number < old.size(); number++) {
      old.read(number, oldRow);
      unpack(oldRow, oldWidths, each);
      pack(each);
      rows.add(row);
    }
    sizeAtLastGrowth = size();
  }

  /** The order 0, -1, 1, -2, so that a small code has few bits whatever its sign. */
  private static long unsigned(int code) {
    return Integer.toUnsignedLong(code << 1 ^ code >> Integer.SIZE - 1);
  }

  /** Whether every code fits. */
  private boolean pack(int[] state) {
    long pending = 0;
    long excess = 0;
    int filled = 0;
    int word = 0;
    for (int slot = 0; slot < state.length; slot++) {
      long bits = unsigned(state[slot]);
      excess |= bits >>> widths[slot];
      pending |= bits << filled;
      filled += widths[slot];
      if (filled >= Integer.SIZE) {
        row[word++] = (int) pending;
        pending >>>= Integer.SIZE;
        filled -= Integer.SIZE;
      }
    }
    if (word < row.length) {
      row[word] = (int) pending;
    }
    return excess == 0;
  }

  private static void unpack(int[] words, int[] widths, int[] state) {
    long pending = 0;
    int filled = 0;
    int word = 0;
    for (int slot = 0; slot < state.length; slot++) {
      if (filled < widths[slot]) {
        pending |= Integer.toUnsignedLong(words[word++]) << filled;
        filled += Integer.SIZE;
      }
      int bits = (int) (pending & (1L << widths[slot]) - 1);
      state[slot] = bits >>> 1 ^ -(bits & 1);
      pending >>>= widths[slot];
      filled -= widths[slot];
    }
  }
}
