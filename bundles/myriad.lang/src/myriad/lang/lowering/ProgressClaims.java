package myriad.lang.lowering;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.symbolic.DeadlockFreedom;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Threads;
import myriad.lang.model.Document;
import myriad.lang.model.Progress;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;

/** Lowers the {@code progress} lines of a run, which need the compiled program. */
record ProgressClaims(
    Program program, TransitionSystem system, Threads threads, Reporter reporter) {
  private static final String DEADLOCK_FREE = "deadlock-free";

  List<Invariant> lower(List<Document> documents) {
    Namespace<Invariant> claims = new Namespace<>("claim", reporter);
    for (Document document : documents) {
      for (Progress claim : document.getProgress()) {
        reporter.attempt(() -> claims.define(DEADLOCK_FREE, Spans.of(claim), lower(claim)));
      }
    }
    return List.copyOf(claims.values());
  }

  private Invariant lower(Progress claim) {
    if (system.isNet()) {
      throw new InputError(claim, "a net has no threads that could wait");
    } else if (!Spans.name(claim).text().equals(DEADLOCK_FREE)) {
      throw new InputError(
          Spans.name(claim),
          "the only claim of progress is 'deadlock-free'; state others as a 'property'");
    }
    Set<Integer> waiting = Compiler.waiting(program);
    Optional<Span> obstacle = DeadlockFreedom.obstacle(system, waiting);
    if (obstacle.isPresent()) {
      throw new InputError(
          claim,
          "this cannot be claimed of the statement on line "
              + obstacle.get().line()
              + ", which creates a thread, or whose waiting depends on what it chooses or writes");
    }
    Clause clause = new Clause(DeadlockFreedom.of(system, waiting), Spans.of(claim));
    return new Invariant(
        DEADLOCK_FREE, Spans.name(claim), List.of(clause), Invariant.Role.GOAL, threads);
  }
}
