package myriad.logic;

import java.util.concurrent.CancellationException;

/**
 * Lets a watchdog stop work that no budget reaches. A term that shares its parts can be
 * exponentially larger than its text, so whatever walks one calls this. No static initialiser may.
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
