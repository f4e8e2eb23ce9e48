package myriad.lang.ide.proof;

import myriad.engine.result.Failure;
import myriad.engine.result.Status;

/**
 * The status that is shown for a claim or a statement. If several apply, the one declared first
 * wins.
 */
public enum Standing {
  OUT_OF_DATE,
  /** A reachable state or an execution violates it. */
  VIOLATED,
  /** Its proof fails, but it may be true. */
  FAILED,
  RUNNING,
  UNKNOWN,
  PROVED;

  /**
   * The standing of a result.
   *
   * @param pending whether other methods are still at work on what is unknown
   */
  public static Standing of(Status status, boolean pending) {
    return switch (status) {
      case PROVED -> PROVED;
      case VIOLATED -> VIOLATED;
      case FAILED, VACUOUS -> FAILED;
      case BLOCKED -> UNKNOWN;
      case UNKNOWN -> pending ? RUNNING : UNKNOWN;
    };
  }

  /** The standing of what a failure breaks. */
  public static Standing of(Failure failure) {
    return failure.reachable() ? VIOLATED : FAILED;
  }
}
