package myriad.engine.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.task.Options;
import myriad.engine.task.Threads;
import myriad.smt.encoding.Levels;
import myriad.smt.solver.QueryLog;
import myriad.smt.solver.SolverInterruptedException;
import myriad.smt.solver.Z3;

/**
 * The pool of solver workers of one run. The thread that hands out work is their watchdog: it
 * interrupts them when the budget is spent, abandons a solver that ignores the interrupt, and
 * limits their memory.
 */
public final class Workers implements AutoCloseable {
  private static final long WATCH_MILLIS = 20;
  private static final int WATCHES_AFTER_INTERRUPT = 10;
  private static final long MOST_SOLVER_BYTES = 800L << 20;

  /** A worker's solver contexts. Whoever uses them holds the worker's lock. */
  private record Worker(Map<Threads, SolverContext> contexts) {
    synchronized void close() {
      contexts.values().forEach(SolverContext::close);
    }
  }

  private final Executor executor;
  private final int jobs;
  private final Levels levels;
  private final Budget budget;
  private final Optional<QueryLog> log;
  private final List<Worker> workers = new ArrayList<>();
  private volatile boolean closed;

  public Workers(Executor executor, Options options, Levels levels, Budget budget) {
    this.log = options.queries().map(QueryLog::new);
    this.executor = executor;
    this.jobs = options.jobs();
    this.levels = levels;
    this.budget = budget;
  }

  public Budget budget() {
    return budget;
  }

  /** Does one piece of work, and gives its result unless time ran out. */
  public <R> Optional<R> ask(Threads threads, Function<SolverContext, R> work) {
    return map(threads, List.of(work), (smt, it) -> it.apply(smt)).get(0);
  }

  /** Does some work for each item, and gives the results in order: none where time ran out. */
  public <T, R> List<Optional<R>> map(
      Threads threads, List<T> items, BiFunction<SolverContext, T, R> work) {
    Batch<T, R> batch = new Batch<>(threads, items, work);
    int count = budget.isSpent() ? 0 : Math.min(jobs, items.size());
    CountDownLatch finished = new CountDownLatch(count);
    for (int i = 0; i < count; i++) {
      if (i == workers.size()) {
        workers.add(new Worker(new ConcurrentHashMap<>()));
      }
      Worker worker = workers.get(i);
      executor.execute(() -> batch.serve(worker, finished));
    }
    watch(finished, batch);
    return batch.results();
  }

  private void watch(CountDownLatch finished, Batch<?, ?> batch) {
    int watchesLeft = WATCHES_AFTER_INTERRUPT;
    try {
      while (watchesLeft > 0 && !finished.await(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
        solvers().forEach(it -> it.limitMemory(MOST_SOLVER_BYTES));
        if (budget.isSpent() || batch.crash.get() != null) {
          interrupt();
          watchesLeft--;
        }
      }
    } catch (InterruptedException e) {
      interrupt();
      Thread.currentThread().interrupt();
    }
  }

  private void interrupt() {
    solvers().forEach(Z3::interrupt);
  }

  private Stream<Z3> solvers() {
    return workers.stream().flatMap(it -> it.contexts().values().stream()).map(SolverContext::z3);
  }

  /** Frees the solvers in the background, so that nobody waits for that. */
  @Override
  public void close() {
    closed = true;
    for (Worker worker : workers) {
      try {
        executor.execute(worker::close);
      } catch (RejectedExecutionException e) {
        // The verifier has been closed before this work has ended.
        worker.close();
      }
    }
  }

  /** Items that the workers take one by one. */
  private final class Batch<T, R> {
    private final Threads threads;
    private final List<T> items;
    private final BiFunction<SolverContext, T, R> work;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReferenceArray<R> results;
    private final AtomicReference<Throwable> crash = new AtomicReference<>();

    Batch(Threads threads, List<T> items, BiFunction<SolverContext, T, R> work) {
      this.threads = threads;
      this.items = items;
      this.work = work;
      this.results = new AtomicReferenceArray<>(items.size());
    }

    void serve(Worker worker, CountDownLatch finished) {
      try {
        synchronized (worker) {
          // Work that starts after its caller has given up must not touch a freed solver.
          if (closed) {
            return;
          }
          SolverContext smt =
              worker
                  .contexts()
                  .computeIfAbsent(threads, key -> SolverContext.open(levels, key, log));
          int index = next.getAndIncrement();
          while (index < items.size() && !budget.isSpent() && crash.get() == null) {
            results.set(index, work.apply(smt, items.get(index)));
            index = next.getAndIncrement();
          }
        }
      } catch (SolverInterruptedException | CancellationException e) {
        // The item is left without a result, which says that time ran out.
        return;
      } catch (RuntimeException | Error e) {
        crash.compareAndSet(null, e);
      } finally {
        finished.countDown();
      }
    }

    List<Optional<R>> results() {
      if (crash.get() != null) {
        throw new IllegalStateException("a worker failed: " + crash.get(), crash.get());
      }
      List<Optional<R>> all = new ArrayList<>();
      for (int i = 0; i < results.length(); i++) {
        all.add(Optional.ofNullable(results.get(i)));
      }
      return all;
    }
  }
}
