package myriad.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import myriad.engine.liveness.Liveness;
import myriad.engine.method.MethodContext;
import myriad.engine.progress.Overtaking;
import myriad.engine.progress.Termination;
import myriad.engine.progress.synthesis.Synthesis;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;

/**
 * The methods for liveness properties that no written verification diagram proves: automatic proofs
 * (termination arguments, diagram synthesis, bounded overtaking) and explicit-state search.
 */
final class ProgressMethods {
  private ProgressMethods() {}

  /**
   * Tries to decide the open results. The search decides a finite instance, so with a fixed number
   * of threads it goes first.
   */
  static List<Result> decide(MethodContext known, List<Result> results) {
    return known.task().threads().isFixed()
        ? prove(known, search(known, results))
        : search(known, prove(known, results));
  }

  private static List<Result> search(MethodContext known, List<Result> results) {
    boolean isWanted =
        known.options().allowsSearch()
            && !known.budget().isSpent()
            && results.stream().anyMatch(Liveness::isOpen);
    return isWanted ? Liveness.search(known, results) : results;
  }

  private static List<Result> prove(MethodContext known, List<Result> results) {
    Task task = known.task();
    boolean mayProve =
        known.options().methods().contains(Method.INDUCTION)
            && known.mayInventProof()
            && task.plan().isWhole()
            && !task.system().threadSetup().dynamic();
    if (!mayProve || results.stream().anyMatch(it -> it.status() == Status.VIOLATED)) {
      return results;
    }
    Map<Property, Task.Temporal> claims =
        task.temporal().stream()
            .collect(Collectors.toMap(it -> Property.of(it, task.threads()), it -> it));
    return results.stream()
        .map(
            it ->
                it.status() == Status.UNKNOWN && !known.budget().isSpent()
                    ? prove(claims.get(it.property()), known).orElse(it)
                    : it)
        .toList();
  }

  private static Optional<Result> prove(Task.Temporal claim, MethodContext known) {
    if (claim.runs() instanceof Runs.Busy runs) {
      return Optional.of(Termination.prove(claim, runs, known));
    }
    // With induction alone, a run checks the proofs that are written.
    if (claim.diagram().isPresent() || !known.options().methods().contains(Method.INFER)) {
      return Optional.empty();
    }
    Optional<Result> drawn = Synthesis.prove(claim, known);
    return drawn
        .filter(it -> it.status() == Status.PROVED || known.budget().isSpent())
        .or(() -> Overtaking.prove(claim, known))
        .or(
            () ->
                drawn.map(
                    it ->
                        known.budget().isSpent()
                            ? it.as(Status.UNKNOWN, List.of(), known.budget().excuse())
                            : it));
  }
}
