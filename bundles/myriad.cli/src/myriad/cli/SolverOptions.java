package myriad.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import myriad.cli.Arguments.Flag;
import myriad.cli.Arguments.Option;
import myriad.engine.task.Options;

/**
 * The options for the engine's resources: workers, time, memory, the cache, a folder for queries.
 */
final class SolverOptions {
  private static final int LEAST_MEGABYTES = 100;

  private final Arguments arguments;
  private final Options defaults;
  private final Option<Integer> jobs;
  private final Option<Duration> timeout;
  private final Option<Integer> memory;
  private final Flag noCache;
  private final Option<Path> queries;

  SolverOptions(Arguments arguments, Options defaults) {
    this.arguments = arguments;
    this.defaults = defaults;
    long seconds = defaults.budget().toSeconds();
    jobs = arguments.count("--jobs", "Use at most N workers (default: all cores).");
    timeout = arguments.seconds("--timeout", "The budget of each run (default: " + seconds + ").");
    memory =
        arguments.count(
            "--memory",
            "Let Java's heap, which holds the states of a search, grow to N megabytes (default: 512).");
    noCache = arguments.flag("--no-cache", "Neither read nor write stored results.");
    queries = arguments.path("--smt-out", "DIR", "Write every query there, as SMT-LIB.");
  }

  /**
   * The options that were given. This creates the folder for queries.
   *
   * @param otherQueryFolder the one to use if {@code --smt-out} names none
   */
  Options options(Optional<Path> otherQueryFolder) {
    memory.value().ifPresent(this::checkHeap);
    Duration budget = timeout.value().orElse(defaults.budget());
    Optional<Path> folder = queries.value().isPresent() ? queries.value() : otherQueryFolder;
    return new Options(
        jobs.value().orElse(defaults.jobs()),
        budget,
        Collections.min(List.of(budget, defaults.searchBudget())),
        noCache.isSet() ? "" : defaults.cacheFolder(),
        folder.isPresent() ? arguments.writableFolder(folder.get(), "queries").toString() : "",
        defaults.methods(),
        false);
  }

  /** The launcher script applies this option, because a running JVM cannot resize its heap. */
  private void checkHeap(int megabytes) {
    if (megabytes < LEAST_MEGABYTES) {
      throw arguments.misuse("--memory takes at least " + LEAST_MEGABYTES + " megabytes");
    } else if (Runtime.getRuntime().maxMemory() >> 20 < megabytes * 3L / 4) {
      throw arguments.misuse(
          "only the script ./myriad reads --memory; elsewhere set _JAVA_OPTIONS=-Xmx"
              + megabytes
              + "m");
    }
  }
}
