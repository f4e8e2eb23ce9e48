package myriad.engine.views;

/** A case split that the evaluation of a move needs. Its cases cover every concrete state. */
sealed interface CaseSplit {
  /** A number between two bounds. */
  record Number(int slot, long low, long high) implements CaseSplit {}

  /** A member, an outside thread, or perhaps {@code #}. */
  record Thread(int slot, boolean optional) implements CaseSplit {}

  /**
   * A thread outside the partial state, which is known to exist and must be added to it.
   *
   * @param slot the slot that it was chosen for, or a negative number
   */
  record OutsideThread(int slot, ThreadConstraint wanted) implements CaseSplit {}
}
