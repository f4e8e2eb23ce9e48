package myriad.logic;

import java.util.concurrent.CancellationException;

/**
 * A cancellation point, for work that checks no budget. A term with shared subterms can be
 * exponentially larger than its text, so every traversal calls this. No static initialiser may.
 */
public final class Interrupts {
  private Interrupts() {}

  /** Throws if this thread has been interrupted. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the run is over");
    }
  }
}
