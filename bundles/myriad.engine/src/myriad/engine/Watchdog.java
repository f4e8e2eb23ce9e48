package myriad.engine;

import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.ResourceLimits;

/**
 * Ends one run in time, whatever its methods do. If they overrun the budget or meet a limit, the
 * answer is what was known by then, and their threads are interrupted.
 */
final class Watchdog implements Executor, Verifier.Listener {
  private static final long WATCH_MILLIS = 20;

  /** How long the methods have to sum up once the budget is spent. */
  private static final Duration GRACE = Duration.ofMillis(350);

  private final Executor executor;
  private final Verifier.Listener listener;

  /** Applied to each intermediate report before the client gets it. */
  private final UnaryOperator<Report> judgement;

  private final Set<Thread> busy = new HashSet<>();
  private volatile Optional<Report> known = Optional.empty();
  private boolean over;

  Watchdog(Executor executor, Verifier.Listener listener, UnaryOperator<Report> judgement) {
    this.judgement = judgement;
    this.executor = executor;
    this.listener = listener;
  }

  /** Runs the work for a task, which must use this as its executor and listener. */
  Report supervise(Task task, Budget budget, Supplier<Report> work) {
    Future<Report> report = CompletableFuture.supplyAsync(work, this);
    try {
      return await(report, budget).orElseGet(() -> cutShort(task, budget.excuse()));
    } catch (ExecutionException e) {
      String limit = ResourceLimits.behind(e).orElseThrow(() -> unchecked(e.getCause()));
      return cutShort(task, "The run has stopped, because " + limit + ". " + ResourceLimits.ADVICE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return cutShort(task, "The run was cancelled.");
    } finally {
      end();
    }
  }

  private static Optional<Report> await(Future<Report> report, Budget budget)
      throws InterruptedException, ExecutionException {
    while (true) {
      boolean last = budget.isSpent();
      Duration overrun =
          budget.remaining().isNegative() ? budget.remaining().negated() : Duration.ZERO;
      try {
        long millis = last ? GRACE.minus(overrun).toMillis() : WATCH_MILLIS;
        return Optional.of(report.get(millis, TimeUnit.MILLISECONDS));
      } catch (TimeoutException e) {
        if (last) {
          return Optional.empty();
        }
      }
    }
  }

  /** Keeps the report to give if the run goes no further. */
  void keep(Report soFar) {
    known = Optional.of(soFar);
  }

  private Report cutShort(Task task, String reason) {
    end();
    return known
        .map(soFar -> withTargets(soFar, task, reason).noting(reason))
        .orElseGet(() -> Report.unknown(task, reason));
  }

  /** The targets are decided last, and a report without them must not pass for a proof. */
  private static Report withTargets(Report soFar, Task task, String reason) {
    boolean hasThem =
        soFar.results().stream().anyMatch(it -> it.property().kind() == Property.Kind.REACHABLE);
    return hasThem ? soFar : soFar.followedBy(Reachability.unknown(task, reason));
  }

  private static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return (RuntimeException) failure;
  }

  private synchronized void end() {
    over = true;
    busy.forEach(Thread::interrupt);
  }

  @Override
  public void execute(Runnable work) {
    executor.execute(
        () -> {
          enter();
          try {
            work.run();
          } finally {
            leave();
          }
        });
  }

  private synchronized void enter() {
    busy.add(Thread.currentThread());
    if (over) {
      Thread.currentThread().interrupt();
    }
  }

  /** The pool clears the interrupt before the thread serves another run. */
  private synchronized void leave() {
    busy.remove(Thread.currentThread());
  }

  // A client that has its report must hear no more, since it may be in the next run by then.

  @Override
  public synchronized void progress(int done, int total) {
    if (!over) {
      listener.progress(done, total);
    }
  }

  @Override
  public synchronized void failed(Failure failure) {
    if (!over) {
      listener.failed(failure);
    }
  }

  @Override
  public synchronized void searching(Report soFar) {
    if (!over) {
      listener.searching(judgement.apply(soFar));
    }
  }

  @Override
  public synchronized void working(String news) {
    if (!over) {
      listener.working(news);
    }
  }
}
