package myriad.engine.result;

import java.util.Optional;
import java.util.stream.Stream;

/** The witness run of a reachability claim, as a counterexample to the claim's negation. */
public record Reached(Failure run) implements Detail {
  public static Optional<Failure> runOf(Result result) {
    return result.details().stream()
        .flatMap(detail -> detail instanceof Reached it ? Stream.of(it.run()) : Stream.empty())
        .findAny();
  }

  @Override
  public String summary() {
    return "reached in " + Counts.of(run.trace().moves().size(), "step");
  }
}
