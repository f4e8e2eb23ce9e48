package myriad.engine.work;

import java.time.Duration;

/** What a budget is measured in: wall time or processor time. */
public interface Clock {
  Clock WALL =
      new Clock() {
        @Override
        public long nanos() {
          return System.nanoTime();
        }

        @Override
        public Duration soonest(Duration amount) {
          return amount;
        }
      };

  long nanos();

  /** How long to wait, in wall time, before checking whether it has advanced by an amount. */
  Duration soonest(Duration amount);
}
