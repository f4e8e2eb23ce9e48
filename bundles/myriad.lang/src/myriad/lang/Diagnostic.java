package myriad.lang;

import myriad.engine.system.Span;

/**
 * An error or a warning about the input.
 *
 * @param span its location. A diagnostic about a whole file, such as a missing one, has an empty
 *     span at line 1, column 1.
 */
public record Diagnostic(Severity severity, Span span, String message) {

  /** Whether a diagnostic stops the run. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
