package myriad.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Repeated runs of one command.
 *
 * @param seconds the median wall time
 * @param exits every exit status that occurred
 */
record Samples(double seconds, Set<Integer> exits) {
  private static final int RUNS = 5;

  /** A slow case is not repeated once it has taken this long. */
  private static final Duration ENOUGH = Duration.ofSeconds(10);

  /** Runs a command to its end. */
  interface Command {
    int exitStatus() throws IOException, InterruptedException;
  }

  static Samples of(Command command) throws IOException, InterruptedException {
    List<Long> times = new ArrayList<>();
    Set<Integer> exits = new HashSet<>();
    long first = System.nanoTime();
    do {
      long start = System.nanoTime();
      exits.add(command.exitStatus());
      times.add(System.nanoTime() - start);
    } while (times.size() < RUNS && System.nanoTime() - first < ENOUGH.toNanos());
    Collections.sort(times);
    return new Samples(times.get(times.size() / 2) / 1e9, exits);
  }
}
