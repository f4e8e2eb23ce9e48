package myriad.engine.progress;

import java.util.List;
import java.util.Optional;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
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
  public Report decide(MethodContext context) {
    Optional<Store> store = Store.of(context.options(), context.task());
    try (Workers workers = context.workers()) {
      Report report =
          Induction.prove(context.task(), workers, store, (done, total) -> {}, failure -> {});
      return new Report(
          report.results().stream().filter(it -> it.status() == Status.PROVED).toList(),
          List.of(),
          List.of());
    } finally {
      store.ifPresent(Store::save);
    }
  }
}
