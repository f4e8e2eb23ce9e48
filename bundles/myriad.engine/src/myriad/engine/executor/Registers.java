package myriad.engine.executor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import myriad.logic.Term;

/** What compiled code reads and writes while it runs. */
final class Registers {
  /** A step or a claim tries at most so many combinations of values. */
  private static final int MOST_TRIES = 100_000;

  /** The state as the actions so far have left it. */
  int[] state;

  /** The values of the logical variables, each at the place that the compiler gave it. */
  int[] bindings = new int[0];

  /** The thread that moves, and the slot at which its locals start. */
  int thread;

  int start;

  /** Whether some value has not been tried, so that what has been seen proves nothing. */
  boolean leftOut;

  /** The memo table of each operator, by its term with variables for operands. */
  final Map<Term, Memo> memos = new HashMap<>();

  private int tries;

  /** A place for one more logical variable. */
  int newBinding() {
    bindings = Arrays.copyOf(bindings, bindings.length + 1);
    return bindings.length - 1;
  }

  void begin(int[] in) {
    state = in;
    tries = 0;
  }

  /** Whether one more value may be tried. */
  boolean mayTry() {
    leftOut |= ++tries > MOST_TRIES;
    return tries <= MOST_TRIES;
  }
}
