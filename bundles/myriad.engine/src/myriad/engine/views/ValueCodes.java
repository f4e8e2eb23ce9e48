package myriad.engine.views;

import myriad.logic.Op;

/**
 * Values in a partial state, as numbers. Truth is 0 or 1, and a thread is the index of a member,
 * {@link #NONE} or an outside thread. A value that depends on what the partial state does not show
 * is {@link #UNKNOWN}.
 */
final class ValueCodes {
  static final long UNDEFINED = Long.MIN_VALUE;

  /** Any value, or perhaps none. */
  static final long UNKNOWN = Long.MIN_VALUE + 1;

  static final long NONE = -1;

  /**
   * The outside thread that is chosen for the first slot. Those of later slots count down from
   * here.
   */
  private static final long FIRST_CHOSEN = -(1L << 32);

  private ValueCodes() {}

  static long truth(boolean value) {
    return value ? 1 : 0;
  }

  static long not(long truth) {
    return truth == UNKNOWN ? UNKNOWN : 1 - truth;
  }

  static boolean isKnown(long value) {
    return value > UNKNOWN;
  }

  static boolean isOutsider(long thread) {
    return thread < NONE && isKnown(thread);
  }

  /** The outside thread to which a pointer of a member leads. */
  static long pointedAt(int pointer, int owner) {
    return NONE - 1 - (long) pointer * PartialState.MOST - owner;
  }

  static int pointerOf(long outside) {
    return (int) (NONE - 1 - outside) / PartialState.MOST;
  }

  static int ownerOf(long outside) {
    return (int) (NONE - 1 - outside) % PartialState.MOST;
  }

  static long chosen(int slot) {
    return FIRST_CHOSEN - slot;
  }

  /**
   * The slot for which an outside thread was chosen, or a negative number if a pointer led to it.
   */
  static int slotOf(long outside) {
    return outside > FIRST_CHOSEN ? -1 : (int) (FIRST_CHOSEN - outside);
  }

  /** An operation on two known integers. */
  static long calculate(Op op, long left, long right) {
    if (Math.abs(left) > Integer.MAX_VALUE || Math.abs(right) > Integer.MAX_VALUE) {
      return UNKNOWN;
    }
    return switch (op) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case MODULO -> right == 0 ? UNDEFINED : Math.floorMod(left, Math.abs(right));
      case DIVIDE -> right == 0 ? UNDEFINED : (left - Math.floorMod(left, Math.abs(right))) / right;
      default -> throw new IllegalArgumentException(op + " is not arithmetic");
    };
  }
}
