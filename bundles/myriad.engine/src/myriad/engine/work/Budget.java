package myriad.engine.work;

import java.time.Duration;
import myriad.engine.task.Cancellation;

/** When a run must stop: at a deadline, or when it is cancelled. */
public final class Budget {
  private final long start = System.nanoTime();
  private final Duration total;
  private final Cancellation cancellation;

  public Budget(Duration total, Cancellation cancellation) {
    this.total = total;
    this.cancellation = cancellation;
  }

  public Duration remaining() {
    return total.minusNanos(System.nanoTime() - start);
  }

  public boolean isSpent() {
    return cancellation.isRequested() || remaining().isNegative();
  }

  /** Why something is unknown once the budget is spent. */
  public String excuse() {
    return cancellation.isRequested()
        ? "The run was cancelled."
        : "The run is out of time. Give it a longer budget.";
  }
}
