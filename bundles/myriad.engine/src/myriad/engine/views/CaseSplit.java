package myriad.engine.views;

/** What a move needs to know before it can go on. Some answer is right in each real state. */
sealed interface CaseSplit {
  /** A number between two bounds. */
  record Number(int slot, long low, long high) implements CaseSplit {}

  /** A member, an outsider, or perhaps {@code #}. */
  record Thread(int slot, boolean optional) implements CaseSplit {}

  /**
   * An outsider, who is known to exist and has to join the scene.
   *
   * @param slot the answer that stands for it, or a negative number
   */
  record Outsider(int slot, ThreadConstraint wanted) implements CaseSplit {}
}
