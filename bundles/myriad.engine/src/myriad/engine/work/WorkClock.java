package myriad.engine.work;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Counts the work of one method: the processor time of all that it executes. On a busy machine it
 * runs slower, so the method gets as far as on an idle one.
 */
public final class WorkClock implements Clock, Executor, AutoCloseable {
  /** It samples, so a method that ends sooner than this pays nothing for being measured. */
  private static final Duration TICK = Duration.ofMillis(40);

  private final Executor executor;
  private final Set<Thread> busy = ConcurrentHashMap.newKeySet();
  private final Map<Thread, Long> lastSeen = new HashMap<>();
  private long lastTick = System.nanoTime();
  private volatile long nanos;
  private volatile boolean closed;

  public WorkClock(Executor executor) {
    this.executor = executor;
    awaitTick();
  }

  @Override
  public void execute(Runnable work) {
    executor.execute(
        () -> {
          boolean entered = busy.add(Thread.currentThread());
          try {
            work.run();
          } finally {
            if (entered) {
              busy.remove(Thread.currentThread());
            }
          }
        });
  }

  @Override
  public long nanos() {
    return nanos;
  }

  @Override
  public Duration soonest(Duration amount) {
    return TICK;
  }

  @Override
  public void close() {
    closed = true;
  }

  private void awaitTick() {
    CompletableFuture.delayedExecutor(TICK.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
        .execute(this::tick);
  }

  /** A pooled thread may have served others since it was last seen, so one tick is the most. */
  private void tick() {
    if (closed) {
      return;
    }
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long now = System.nanoTime();
    long sum = nanos;
    for (Thread thread : busy) {
      long used = threads.getThreadCpuTime(thread.getId());
      Long before = lastSeen.put(thread, used);
      sum += before == null ? 0 : Math.max(0, Math.min(used - before, now - lastTick));
    }
    nanos = sum;
    lastTick = now;
    awaitTick();
  }
}
