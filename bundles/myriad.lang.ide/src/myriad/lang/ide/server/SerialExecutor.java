package myriad.lang.ide.server;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Handles messages in order on one thread, so that a request sees the text as it was when the
 * request was sent.
 */
final class SerialExecutor implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(SerialExecutor.class.getName());

  private final ExecutorService reader = Executors.newSingleThreadExecutor(SerialExecutor::daemon);
  private final ScheduledExecutorService thread =
      new ScheduledThreadPoolExecutor(
          1, SerialExecutor::daemon, new ThreadPoolExecutor.DiscardPolicy());

  /** Reads messages meanwhile, so that a queued request can be cancelled. */
  ExecutorService reader() {
    return reader;
  }

  <T> CompletableFuture<T> answer(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, thread);
  }

  void execute(Runnable work) {
    after(Duration.ZERO, work);
  }

  Future<?> after(Duration delay, Runnable work) {
    return thread.schedule(() -> logging(work), delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  @Override
  public void close() {
    thread.shutdownNow();
    reader.shutdown();
  }

  /** Nobody waits for this work, so nobody else would see it fail. */
  private static void logging(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | VirtualMachineError e) {
      LOG.log(Level.SEVERE, "internal error", e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread made = new Thread(work, "myriad-server");
    made.setDaemon(true);
    return made;
  }
}
