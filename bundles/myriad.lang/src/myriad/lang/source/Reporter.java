package myriad.lang.source;

import java.util.Optional;
import java.util.function.Supplier;
import myriad.engine.system.Span;

/** Receives what is wrong with the input. */
public interface Reporter {
  /** For the predeclared objects, in which nothing is wrong and to which no editor can lead. */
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
   * Whether the next remark is worth a suggestion. Each takes a look at all names, which is too
   * slow for thousands of remarks.
   */
  default boolean wantsSuggestions() {
    return false;
  }

  /** Who hears what is right in the input. */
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
