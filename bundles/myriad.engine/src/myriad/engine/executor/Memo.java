package myriad.engine.executor;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** The results of a function of some integers, each computed once. */
final class Memo {
  private final RowSet keys;
  private final int[] key;
  private final ToIntFunction<int[]> function;
  private final Codes codes;
  private int[] results = new int[4];

  Memo(int arity, Codes codes, ToIntFunction<int[]> function) {
    this.keys = new RowSet(arity);
    this.key = new int[arity];
    this.function = function;
    this.codes = codes;
  }

  /** Where the arguments go. */
  int[] key() {
    return key;
  }

  int result() {
    int known = keys.size();
    int number = keys.add(key);
    if (number == known) {
      results = number < results.length ? results : Arrays.copyOf(results, 2 * number);
      // If the function throws, it is asked again next time.
      results[number] = Codes.UNKNOWN;
      codes.spend(Integer.BYTES * (key.length + 4));
    }
    if (results[number] == Codes.UNKNOWN) {
      results[number] = function.applyAsInt(key);
    }
    return results[number];
  }
}
