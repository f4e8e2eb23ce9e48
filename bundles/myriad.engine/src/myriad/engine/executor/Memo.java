package myriad.engine.executor;

/** The results of a function of four integers, each computed once. */
final class Memo {
  /** It never gives {@link Codes#UNKNOWN}. */
  @FunctionalInterface
  interface Computation {
    int of(int first, int second, int third, int fourth);
  }

  private static final int ARITY = 4;
  private static final int STRIDE = ARITY + 1;

  private final Computation computation;
  private final Codes codes;

  /**
   * Open addressing. An entry is the arguments and then the result, which is 0 if it is unknown.
   */
  private int[] table = new int[4 * STRIDE];

  private int mask = 3;
  private int size;

  Memo(Codes codes, Computation computation) {
    this.computation = computation;
    this.codes = codes;
  }

  int of(int first, int second, int third, int fourth) {
    int at = find(first, second, third, fourth);
    int stored = table[at + ARITY];
    return stored == 0 ? compute(first, second, third, fourth) : stored ^ Codes.UNKNOWN;
  }

  private int find(int first, int second, int third, int fourth) {
    int[] entries = table;
    long hash = (((first * 8191L + second) * 8191 + third) * 8191 + fourth) * RowSet.GOLDEN_RATIO;
    for (int place = (int) (hash >>> 36); ; place++) {
      int at = (place & mask) * STRIDE;
      if (entries[at] == first
              && entries[at + 1] == second
              && entries[at + 2] == third
              && entries[at + 3] == fourth
          || entries[at + ARITY] == 0) {
        return at;
      }
    }
  }

  private int compute(int first, int second, int third, int fourth) {
    int result = computation.of(first, second, third, fourth);
    codes.spend(3 * STRIDE * Integer.BYTES);
    if (++size > mask / 2) {
      int[] old = table;
      table = new int[2 * old.length];
      mask = 2 * mask + 1;
      for (int at = 0; at < old.length; at += STRIDE) {
        if (old[at + ARITY] != 0) {
          put(old, at);
        }
      }
    }
    put(new int[] {first, second, third, fourth, result ^ Codes.UNKNOWN}, 0);
    return result;
  }

  private void put(int[] from, int at) {
    System.arraycopy(
        from, at, table, find(from[at], from[at + 1], from[at + 2], from[at + 3]), STRIDE);
  }
}
