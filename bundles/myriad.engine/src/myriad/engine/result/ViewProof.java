package myriad.engine.result;

/**
 * A proof by view abstraction, for finite-state threads.
 *
 * @param cutOff the number of threads in the largest views
 * @param views how many there are, of all sizes up to that
 * @param contexts whether they also say which other threads are there
 * @param whole whether they are all the states of the only instance that is asked about
 */
public record ViewProof(int cutOff, int views, boolean contexts, boolean whole) implements CutOff {
  @Override
  public String summary() {
    return whole
        ? "all " + Counts.of(views, "state")
        : "cut-off "
            + cutOff
            + ", "
            + Counts.of(views, "view")
            + (contexts ? " with contexts" : "");
  }
}
