package myriad.engine.result;

import java.io.Serializable;
import java.time.Duration;

/**
 * The statistics of a property's verification conditions. Each is one conjunct at one step, with
 * one way of choosing its threads. One that is tried again, after a support was dropped, counts
 * again.
 *
 * @param byLocation conditions that a location, the lack of a change or an assumption decided
 * @param cached conditions whose answer was stored
 * @param solving the time of those that went to the solver, summed over all workers
 * @param generating the time to build all of them
 */
public record Figures(
    long byLocation,
    long cached,
    long bySolver,
    Duration solving,
    Duration slowest,
    Duration generating)
    implements Serializable {

  public static final Figures NONE =
      new Figures(0, 0, 0, Duration.ZERO, Duration.ZERO, Duration.ZERO);

  public long conditions() {
    return byLocation + cached + bySolver;
  }
}
