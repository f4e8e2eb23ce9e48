package myriad.engine.result;

import java.io.Serializable;
import java.util.Optional;
import myriad.engine.system.Span;

/**
 * Something in the sources that is probably not meant, though it changes no status.
 *
 * @param runOrNull a real run that shows it
 */
public record Warning(Span span, String message, Failure runOrNull) implements Serializable {
  public Warning(Span span, String message) {
    this(span, message, null);
  }

  public Optional<Failure> run() {
    return Optional.ofNullable(runOrNull);
  }
}
