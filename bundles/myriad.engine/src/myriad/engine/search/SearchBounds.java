package myriad.engine.search;

/**
 * How far one search for violations goes.
 *
 * @param isAlone whether no other method waits for its time and memory
 * @param round how many searches have ended without a violation before it. Each has more threads,
 *     longer random runs and more values.
 */
public record SearchBounds(boolean isAlone, int round) {
  public static final SearchBounds BESIDE_OTHERS = new SearchBounds(false, 0);

  /** Several breadth-first searches run side by side, and each gets this fraction of the memory. */
  private static final int SHARES_BESIDE_OTHERS = 10;

  /** The bytes that states may fill. The rest of the heap is for new objects and other methods. */
  static long memory() {
    return Runtime.getRuntime().maxMemory() * 3 / 5;
  }

  long memoryOfASweep(int sweeps) {
    return memory() / (isAlone ? sweeps + 1 : SHARES_BESIDE_OTHERS);
  }

  /** Up to which magnitude every integer is tried, whether or not the program mentions it. */
  int largestNumber() {
    return (1 << 2 * round) - 1;
  }

  SearchBounds next() {
    return new SearchBounds(isAlone, round + 1);
  }
}
