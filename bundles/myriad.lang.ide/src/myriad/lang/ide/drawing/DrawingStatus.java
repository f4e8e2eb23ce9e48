package myriad.lang.ide.drawing;

import java.util.Locale;
import java.util.Optional;
import myriad.engine.result.Failure;
import myriad.engine.result.Result;
import myriad.engine.task.Threads;
import myriad.lang.ide.proof.Standing;

/**
 * The verification status of a drawing or of one of its parts.
 *
 * @param word such as "proved" or "blocked"
 * @param message what follows the word, or empty
 * @param failure the counter-model or the trace to show for it
 */
public record DrawingStatus(
    Standing standing, String word, String message, Optional<Failure> failure) {
  static DrawingStatus of(Standing standing, String word, String message) {
    return new DrawingStatus(standing, word, message, Optional.empty());
  }

  static DrawingStatus of(Failure failure) {
    String word =
        failure
            .flaw()
            .map(flaw -> lowerCase(flaw.rule()))
            .orElse(failure.reachable() ? "violated" : "failed");
    return new DrawingStatus(Standing.of(failure), word, failure.message(), Optional.of(failure));
  }

  static DrawingStatus of(Result result, boolean pending) {
    Optional<Failure> failure = result.failures().stream().findFirst();
    Standing standing = Standing.of(result.status(), pending);
    boolean alone = standing == Standing.PROVED && result.property().threads().equals(Threads.ONE);
    String word = lowerCase(standing == Standing.RUNNING ? standing : result.status());
    return new DrawingStatus(
        standing,
        word + (alone ? " (1 thread)" : ""),
        failure.map(Failure::message).orElse(result.reason()),
        failure);
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
