package myriad.engine.result;

/** What is known of a property. */
public enum Status {
  /** It holds in every run. */
  PROVED,
  /** A real run breaks it, or no run reaches what it calls reachable. */
  VIOLATED,
  /** This proof does not go through. The claim may still be true. */
  FAILED,
  /** Its own conditions hold, but it leans on something that is refuted. */
  BLOCKED,
  /** No initial state exists. */
  VACUOUS,
  /** Out of time, or outside what the method decides. */
  UNKNOWN
}
