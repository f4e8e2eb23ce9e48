package myriad.engine.invariance;

/** Counts pieces of work, and tells a listener. Any thread may advance it. */
public final class ProgressCounter {
  /** Hears how much of the work that is known so far is done. */
  @FunctionalInterface
  public interface Listener {
    void progress(int done, int total);
  }

  private final Listener listener;
  private int done;
  private int total;

  ProgressCounter(Listener listener) {
    this.listener = listener;
  }

  synchronized void expect(int pieces) {
    total += pieces;
  }

  synchronized void advance() {
    listener.progress(++done, total);
  }
}
