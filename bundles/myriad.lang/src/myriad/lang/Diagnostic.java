package myriad.lang;

import myriad.engine.system.Span;

/**
 * A remark about the input.
 *
 * @param span its place. A remark about a file as a whole, such as a missing one, has an empty span
 *     at line 1, column 1.
 */
public record Diagnostic(Severity severity, Span span, String message) {

  /** Whether a remark stops the run. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
