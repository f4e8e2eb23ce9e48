package myriad.engine.task;

import java.io.Serializable;

/**
 * The numbers of threads that a claim is about.
 *
 * @param least at least 1
 */
public record Threads(int least, int most) implements Serializable {
  public static final Threads ANY = new Threads(1, Integer.MAX_VALUE);
  public static final Threads ONE = exactly(1);

  public static Threads exactly(int count) {
    return new Threads(count, count);
  }

  public boolean isFixed() {
    return least == most;
  }

  public boolean allows(int count) {
    return least <= count && count <= most;
  }

  /** Whether a claim for these numbers is also one for the others. */
  public boolean covers(Threads others) {
    return least <= others.least && others.most <= most;
  }
}
