package myriad.lang;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Runs work on a thread with a large stack. The most deeply nested input that the parser accepts
 * overflows the default one.
 */
public final class LargeStack {
  private static final long BYTES = 32L << 20;

  private LargeStack() {}

  /** Runs some work on such a thread, and waits for it. */
  public static <T> T call(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, LargeStack::start).join();
  }

  private static void start(Runnable work) {
    new Thread(null, work, "myriad-frontend", BYTES).start();
  }
}
