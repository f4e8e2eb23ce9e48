package myriad.lang.source;

import myriad.engine.system.Span;
import org.eclipse.emf.ecore.EObject;

/** An error in the input that aborts the reading of one file, statement or formula. */
public final class InputError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Span span;

  public InputError(Span span, String message) {
    super(message, null, false, false);
    this.span = span;
  }

  public InputError(EObject element, String message) {
    this(Spans.of(element), message);
  }

  public Span span() {
    return span;
  }
}
