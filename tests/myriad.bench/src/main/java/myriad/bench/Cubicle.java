package myriad.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Cubicle, at whichever of its usual flags is fastest for a model. */
record Cubicle(Path executable) implements Peer {
  private static final Duration LIMIT = Duration.ofSeconds(10);
  private static final int NO_ANSWER = 3;
  private static final List<List<String>> FLAGS =
      List.of(List.of("-brab", "2", "-forward-depth", "6"), List.of("-brab", "2"), List.of());

  @Override
  public Optional<PeerTime> time(Case each) throws IOException, InterruptedException {
    String model = each.arguments().get(1);
    return model.endsWith(".cub") && each.peer().isPresent()
        ? best(model)
            .map(
                it ->
                    new PeerTime(
                        it.seconds(),
                        each.exits().containsAll(it.exits()) ? "run" : "run, differs"))
        : Optional.empty();
  }

  /** Nothing if no flags decide the model in time. */
  Optional<Samples> best(String model) throws IOException, InterruptedException {
    Optional<Samples> best = Optional.empty();
    for (List<String> flags : FLAGS) {
      // Flags that take far longer than the best so far are not waited for.
      Duration limit =
          best.map(it -> Duration.ofMillis(100 + (long) (2000 * it.seconds()))).orElse(LIMIT);
      Samples next = Samples.of(() -> verdict(model, flags, limit));
      if (Set.of(0, 1).containsAll(next.exits())
          && best.filter(it -> it.seconds() <= next.seconds()).isEmpty()) {
        best = Optional.of(next);
      }
    }
    return best;
  }

  private int verdict(String model, List<String> flags, Duration limit)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(executable.toString(), "-quiet", model));
    command.addAll(flags);
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    if (process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
      return process.exitValue();
    }
    process.destroyForcibly().waitFor();
    return NO_ANSWER;
  }
}
