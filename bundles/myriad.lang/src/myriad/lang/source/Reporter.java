package myriad.lang.source;

import java.util.Optional;
import java.util.function.Supplier;
import myriad.engine.system.Span;

/** Receives the errors and warnings about the input. */
public interface Reporter {
  /** For the predeclared objects, which have no errors and no source that an editor could open. */
  Reporter OF_PREDECLARED =
      new Reporter() {
        @Override
        public void error(Span span, String message) {
          throw new IllegalStateException(span.file() + ": " + message);
        }

        @Override
        public void warning(Span span, String message) {
          error(span, message);
        }

        @Override
        public boolean hasErrors() {
          return false;
        }
      };

  void error(Span span, String message);

  void warning(Span span, String message);

  boolean hasErrors();

  /**
   * Whether the next diagnostic should get a spelling suggestion. Each scans all names, which is
   * too slow for thousands of diagnostics.
   */
  default boolean wantsSuggestions() {
    return false;
  }

  /** The listener for resolved names and sorts. */
  default Recorder recorder() {
    return Recorder.NONE;
  }

  /** The result of some work, or nothing if it met an {@link InputError}, which is reported. */
  default <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (InputError e) {
      error(e.span(), e.getMessage());
      return Optional.empty();
    }
  }
}
