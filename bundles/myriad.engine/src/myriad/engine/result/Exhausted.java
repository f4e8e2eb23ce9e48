package myriad.engine.result;

import java.util.List;
import myriad.engine.task.Method;

/**
 * A proof by exhaustive explicit-state search of a finite instance.
 *
 * @param states how many it had to store
 * @param bytes the memory that they took
 */
public record Exhausted(int states, long bytes) implements Detail {
  /** The result for a property that holds in all of them. */
  public Result proves(Property property) {
    return new Result(property, Status.PROVED, Method.SEARCH, List.of(), List.of(), "").with(this);
  }

  @Override
  public String summary() {
    return "all " + Counts.of(states, "state");
  }
}
