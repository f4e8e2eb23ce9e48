package myriad.engine.progress;

import java.util.List;
import java.util.Optional;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.method.Assignment;
import myriad.engine.method.Decider;
import myriad.engine.method.Objection;
import myriad.engine.result.Report;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;

/** Induction on the invariants that a task has, where inference is not allowed to add any. */
public final class PlainInduction implements Decider {
  @Override
  public Method method() {
    return Method.INDUCTION;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return Optional.empty();
  }

  @Override
  public Report decide(Assignment assignment) {
    Optional<Store> store = Store.of(assignment.options(), assignment.task());
    try (Workers workers = assignment.workers()) {
      Report report =
          Induction.prove(assignment.task(), workers, store, (done, total) -> {}, failure -> {});
      return new Report(
          report.results().stream().filter(it -> it.status() == Status.PROVED).toList(),
          List.of(),
          List.of());
    } finally {
      store.ifPresent(Store::save);
    }
  }
}
