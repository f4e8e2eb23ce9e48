package myriad.engine.task;

import java.io.Serializable;
import java.time.Duration;

/**
 * The resources of a run. They change whether an answer is reached, never which.
 *
 * @param budget for the whole run
 * @param searchBudget the part of it that the search for violations may take; zero for no search
 */
public record Options(int jobs, Duration budget, Duration searchBudget) implements Serializable {
  /** The same in every client. */
  public static Options defaults() {
    return new Options(
        Runtime.getRuntime().availableProcessors(), Duration.ofSeconds(120), Duration.ofSeconds(5));
  }
}
