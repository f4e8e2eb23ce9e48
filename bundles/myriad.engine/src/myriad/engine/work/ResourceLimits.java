package myriad.engine.work;

import java.util.Optional;
import myriad.logic.LimitExceededException;

/** Tells an exhausted resource, such as memory or stack, from a bug in Myriad. */
public final class ResourceLimits {
  public static final String ADVICE = "Split long atomic blocks, or verify fewer claims at a time.";

  private ResourceLimits() {}

  /** The limit behind a failure, in words, on whichever thread that began. */
  public static Optional<String> behind(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        return Optional.of("the memory is full");
      } else if (cause instanceof StackOverflowError) {
        return Optional.of("a term is nested too deeply");
      } else if (cause instanceof LimitExceededException) {
        return Optional.of(cause.getMessage());
      }
    }
    return Optional.empty();
  }
}
