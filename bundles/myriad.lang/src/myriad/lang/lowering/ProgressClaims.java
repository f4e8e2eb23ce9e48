package myriad.lang.lowering;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.progress.CallClaims;
import myriad.engine.result.Counts;
import myriad.engine.symbolic.DeadlockFreedom;
import myriad.engine.system.Clause;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Runs;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.model.Document;
import myriad.lang.model.Progress;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;

/**
 * Lowers the {@code progress} claims of a run, which need the compiled program.
 *
 * @param fair the fair executions, for starvation freedom
 */
record ProgressClaims(
    TransitionSystem system,
    Optional<Specification> object,
    Runs.Fair fair,
    Threads threads,
    Reporter reporter) {
  private static final String STARVATION_FREE = "starvation-free";
  private static final String WAIT_FREE = "wait-free";
  private static final List<String> NAMES =
      List.of(Invariant.DEADLOCK_FREE, STARVATION_FREE, "lock-free", WAIT_FREE);

  /** Adds each claim to the invariants or to the temporal properties. */
  void lower(List<Document> documents, List<Invariant> invariants, List<Task.Temporal> temporal) {
    Namespace<Progress> claims = new Namespace<>("claim", reporter);
    for (Document document : documents) {
      for (Progress claim : document.getProgress()) {
        reporter.attempt(() -> claims.define(name(claim), Spans.of(claim), claim));
      }
    }
    for (Progress claim : claims.values()) {
      reporter.attempt(
          () ->
              name(claim).equals(Invariant.DEADLOCK_FREE)
                  ? invariants.add(deadlockFree(claim))
                  : temporal.add(ofCalls(claim)));
    }
  }

  private String name(Progress claim) {
    String name = Spans.name(claim).text();
    if (system.isNet()) {
      throw new InputError(claim, "a net has no threads that could wait");
    } else if (!NAMES.contains(name)) {
      throw new InputError(
          Spans.name(claim),
          "the claims of progress are "
              + Counts.listed(NAMES.stream().map(Wording::quoted).toList(), "and")
              + "; state others as a 'property'");
    }
    return name;
  }

  private Invariant deadlockFree(Progress claim) {
    Set<Integer> waiting = waiting(claim, system.waits().possible());
    Set<Integer> idle =
        object.filter(Specification::hasClient).isPresent()
            ? Set.copyOf(system.threadSetup().starts())
            : Set.of();
    Clause clause = new Clause(DeadlockFreedom.of(system, waiting, idle), Spans.of(claim));
    return new Invariant(
        Invariant.DEADLOCK_FREE, Spans.name(claim), List.of(clause), Invariant.Role.GOAL, threads);
  }

  private Task.Temporal ofCalls(Progress claim) {
    List<String> operations =
        object
            .map(it -> it.operations().stream().map(Specification.Operation::procedure))
            .orElseGet(
                () ->
                    system.procedures().stream()
                        .filter(it -> !it.calls().isEmpty())
                        .map(ProcedureRange::name))
            .toList();
    if (operations.isEmpty()) {
      throw new InputError(
          claim,
          "this is a claim about calls, and the program makes none; move the operation into a procedure, or state a 'property'");
    }
    CallClaims calls = new CallClaims(system, operations, Spans.name(claim), Spans.of(claim));
    return name(claim).equals(STARVATION_FREE)
        ? calls.starvationFree(fair)
        : calls.nonBlocking(
            name(claim).equals(WAIT_FREE),
            waiting(claim, calls.inCalls(system.waits().possible())));
  }

  /**
   * Checks that each of the statements has an enabling condition that can be written as a formula.
   */
  private Set<Integer> waiting(Progress claim, Set<Integer> statements) {
    Optional<Span> obstacle = DeadlockFreedom.obstacle(system, statements);
    if (obstacle.isPresent()) {
      throw new InputError(
          claim,
          "this cannot be claimed of the statement on line "
              + obstacle.get().line()
              + ", which creates a thread, or whose waiting depends on what it chooses or writes");
    }
    return statements;
  }
}
