package myriad.engine.result;

/** What is known of a property. */
public enum Status {
  /** It holds in every run. */
  PROVED,
  /** A real run breaks it, or no run reaches what it calls reachable. */
  VIOLATED,
  /** The proof fails, as with a counterexample to induction. The claim may still be true. */
  FAILED,
  /** Its own verification conditions hold, but only by assuming an invariant that has failed. */
  BLOCKED,
  /** No initial state exists. */
  VACUOUS,
  /** Out of time, or outside what the method decides. */
  UNKNOWN
}
