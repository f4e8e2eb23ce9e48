package myriad.engine.invariance;

/**
 * The case split for ordered threads: whether the thread that moves comes before or after the first
 * thread of a claim, if it is none of the claim's.
 */
enum Side {
  /** The threads are not ordered, or the case is not split. */
  ANY,
  BEFORE,
  AFTER
}
