package myriad.engine;

import java.util.List;
import java.util.Optional;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;

/**
 * Makes the proofs about a Java program depend on its freedom from data races, without which the
 * interleaving semantics (sequential consistency) does not describe it.
 */
final class RaceFreedom {
  private RaceFreedom() {}

  static Report judged(Report report, Task task) {
    Optional<Result> races =
        report.results().stream()
            .filter(it -> it.property().name().equals(Invariant.RACE_FREE))
            .findAny();
    return races.isEmpty()
        ? report
        : report.with(
            report.results().stream()
                .map(it -> judged(it, races.get().status(), task.plan().obstacle()))
                .toList());
  }

  private static Result judged(Result result, Status races, String obstacle) {
    Property property = result.property();
    if (property.name().equals(Invariant.RACE_FREE) && result.status() != Status.PROVED) {
      return result.as(
          result.status(),
          result.failures().stream().map(RaceFreedom::atTheAccess).toList(),
          result.reason());
    } else if (result.status() != Status.PROVED
        || property.kind() == Property.Kind.INITIAL_STATE
        || property.kind() == Property.Kind.REACHABLE) {
      return result;
    } else if (!obstacle.isEmpty()) {
      return withdrawn(result, Status.UNKNOWN, "It holds of all interleavings, but " + obstacle);
    }
    return races == Status.PROVED
        ? result
        : withdrawn(
            result,
            races == Status.UNKNOWN ? races : Status.BLOCKED,
            "Its proof needs " + Invariant.RACE_FREE + ", which is not proved.");
  }

  /** The last step only leads up to the race, so the blame goes to the access. */
  private static Failure atTheAccess(Failure it) {
    return new Failure(
        it.statement(),
        it.claimSpan(),
        it.claimSpan(),
        it.message() + ": " + it.claimSpan().text(),
        it.reachable(),
        it.trace(),
        it.witness());
  }

  private static Result withdrawn(Result result, Status status, String reason) {
    return new Result(result.property(), status, result.method(), List.of(), List.of(), reason);
  }
}
