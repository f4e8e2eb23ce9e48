package myriad.engine.result;

/** The outcome of a whole run. */
public enum Verdict {
  PROVED,
  /** Something is violated, failed, blocked or vacuous. */
  NOT_PROVED,
  /** Nothing is wrong so far, but something is unknown. */
  UNKNOWN
}
