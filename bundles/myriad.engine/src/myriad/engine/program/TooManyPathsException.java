package myriad.engine.program;

import myriad.engine.system.Span;

/** One statement has too many paths for each to be checked. */
public final class TooManyPathsException extends RuntimeException {
  /** The most paths through one statement. */
  public static final int LIMIT = 1024;

  private static final long serialVersionUID = 1L;

  private final Span span;

  TooManyPathsException(Span span) {
    super("there are more than " + LIMIT + " ways through this statement");
    this.span = span;
  }

  public Span span() {
    return span;
  }
}
