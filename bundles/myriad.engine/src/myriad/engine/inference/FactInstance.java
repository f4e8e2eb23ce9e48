package myriad.engine.inference;

import java.util.List;

/**
 * A body instantiated with some of the threads of a verification condition.
 *
 * @param threads the one for each role. Thread 0 takes the step.
 */
record FactInstance(Body body, List<Integer> threads) {
  boolean isAmong(int count) {
    return threads.stream().allMatch(thread -> thread < count);
  }

  /** The fact that lets one assume this, when the threads are at these locations. */
  Fact at(List<Integer> locations) {
    return new Fact(Roles.pick(locations, threads), body);
  }
}
