package myriad.engine.inference;

import java.time.Duration;
import myriad.engine.work.Clock;

/**
 * Stops a search that goes too long without doubling its number of checked facts. Mere growth is
 * not enough, since a hopeless search still gains a fact now and then.
 */
final class StallDetector {
  /** Doubling fewer facts than these is no sign of progress. */
  private static final int FEW = 16;

  private final Clock clock;
  private final Duration patience;
  private final boolean countsFacts;
  private Duration allowed;
  private int most;
  private long lastRecord;

  private StallDetector(Clock clock, Duration patience, boolean countsFacts) {
    this.clock = clock;
    this.lastRecord = clock.nanos();
    this.countsFacts = countsFacts;
    this.patience = patience;
    this.allowed = patience;
  }

  static StallDetector byFacts(Clock clock, Duration patience) {
    return new StallDetector(clock, patience, true);
  }

  /** A plain time limit, which progress does not renew. */
  static StallDetector byClock(Clock clock, Duration limit) {
    return new StallDetector(clock, limit, false);
  }

  /** Notes how many facts the current attempt has checked. */
  void checked(int facts) {
    if (countsFacts && facts > 2 * Math.max(most, FEW)) {
      most = facts;
      lastRecord = clock.nanos();
    }
  }

  /** If the time has run out, grants half the last allowance, so that the total stays bounded. */
  void extend() {
    if (!goesOn()) {
      allowed = allowed.dividedBy(2);
      lastRecord = clock.nanos();
    }
  }

  /** Notes that a goal is reached, and counts the facts of the next from nothing. */
  void recount() {
    most = 0;
    lastRecord = countsFacts ? clock.nanos() : lastRecord;
  }

  /** Resets the count and the full time allowance. */
  void restart() {
    allowed = patience;
    most = 0;
    lastRecord = clock.nanos();
  }

  boolean goesOn() {
    return clock.nanos() - lastRecord < allowed.toNanos();
  }
}
