package myriad.engine.work;

import java.time.Duration;

/** What a budget is measured in. */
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

  /** The wall time after which it is worth looking whether it has advanced by so much. */
  Duration soonest(Duration amount);
}
