package myriad.engine.executor;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The visited set of a search: whole states, each stored once and numbered in the order of arrival,
 * with the parent from which it was first reached. Several threads may read while none adds.
 */
public final class StateStore {
  private final Slots slots;

  /**
   * States are expanded in their order, so their parents never decrease. Each state sets the bit at
   * the sum of the two numbers, plus one, which takes two bits for a state.
   */
  private final BitSet parents = new BitSet();

  private Packing packing;
  private RowSet rows;
  private int sizeAtLastGrowth;
  private int magnitude;

  StateStore(Slots slots, Packing packing) {
    this.slots = slots;
    this.packing = packing;
    this.rows = new RowSet(packing.width());
    this.magnitude = slots.codes().magnitude();
  }

  public int size() {
    return rows.size();
  }

  public long bytes() {
    return rows.bytes() + parents.size() / Byte.SIZE;
  }

  /**
   * Whether no number or collection has grown much in the later states, as an unbounded one would.
   */
  public boolean looksBounded() {
    return sizeAtLastGrowth < size() / 8;
  }

  /**
   * The number of a state. One that is new gets the size that the store had before.
   *
   * @param parent -1 for an initial state
   */
  public int add(int[] state, int parent) {
    int[] row = new int[packing.width()];
    if (!packing.pack(state, row)) {
      widenFor(state);
      return add(state, parent);
    }
    return add(row, 0, rows.hash(row, 0), parent);
  }

  int add(int[] words, int start, int hash, int parent) {
    int size = rows.size();
    int number = rows.add(words, start, hash);
    if (number == size) {
      parents.set(number + parent + 1);
    }
    return number;
  }

  public int[] get(int number) {
    int[] row = new int[packing.width()];
    int[] state = newState();
    rows.read(number, row);
    packing.unpack(row, state);
    return state;
  }

  /** The numbers of the states on the way to one, from an initial state on. */
  public List<Integer> pathTo(int last) {
    Deque<Integer> path = new ArrayDeque<>();
    int bit = parents.length();
    int wanted = last;
    for (int number = size() - 1; wanted >= 0; number--) {
      bit = parents.previousSetBit(bit - 1);
      if (number == wanted) {
        path.push(number);
        wanted = bit - number - 1;
      }
    }
    return List.copyOf(path);
  }

  int[] newState() {
    return new int[packing.slots()];
  }

  Packing packing() {
    return packing;
  }

  RowSet rows() {
    return rows;
  }

  void widenFor(int[] state) {
    Packing narrow = packing;
    packing = narrow.widenedFor(state);
    int[] each = newState();
    int[] wide = new int[packing.width()];
    rows =
        rows.converted(
            wide.length,
            row -> {
              narrow.unpack(row, each);
              packing.pack(each, wide);
              return wide;
            });
    boolean grows =
        slots.codes().magnitude() > magnitude
            || IntStream.range(0, state.length)
                .anyMatch(it -> !narrow.fits(state, it) && slots.isNumber(it));
    sizeAtLastGrowth = grows ? size() : sizeAtLastGrowth;
    magnitude = slots.codes().magnitude();
  }
}
