package myriad.engine.work;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import myriad.engine.task.Cancellation;

/**
 * The time limit of a run, or of a part of it, measured on a {@link Clock}, with its cancellation.
 */
public final class Budget {
  private final Optional<Budget> outer;
  private final Clock clock;
  private final Duration total;
  private final long totalNanos;
  private final Cancellation cancellation;
  private final Consumer<String> onNews;
  private volatile long start;

  /** A budget of wall time. */
  public Budget(Duration total, Cancellation cancellation) {
    this(total, cancellation, news -> {});
  }

  /** A budget that passes the progress messages of its methods to a consumer. */
  public Budget(Duration total, Cancellation cancellation, Consumer<String> onNews) {
    this(Optional.empty(), Clock.WALL, total, cancellation, onNews);
  }

  private Budget(
      Optional<Budget> outer,
      Clock clock,
      Duration total,
      Cancellation cancellation,
      Consumer<String> onNews) {
    this.onNews = onNews;
    this.outer = outer;
    this.clock = clock;
    this.total = total;
    this.totalNanos = TimeUnit.NANOSECONDS.convert(total);
    this.cancellation = cancellation;
    this.start = clock.nanos();
  }

  /** A part of what remains. Its cancellation is its own, and comes at the latest when it ends. */
  public Budget part(Duration most) {
    Budget part = new Budget(Optional.of(this), clock, most, new Cancellation(), onNews);
    cancellation.onRequest(part.cancellation::request);
    part.watch();
    return part;
  }

  /** All that remains, with its parts measured on another clock. */
  public Budget on(Clock other) {
    Budget rest = part(remaining());
    return new Budget(
        Optional.of(rest), other, ChronoUnit.CENTURIES.getDuration(), rest.cancellation, onNews);
  }

  /** A clock may run slower than the wall's, so the alarm is set again until the time is up. */
  private void watch() {
    if (isOver()) {
      cancellation.request();
      return;
    }
    CompletableFuture<Void> alarm = new CompletableFuture<>();
    alarm.thenRun(this::watch);
    // An early end takes the timer away, and with it the last reference to the run.
    cancellation.onRequest(() -> alarm.cancel(false));
    alarm.completeOnTimeout(
        null, TimeUnit.NANOSECONDS.convert(clock.soonest(remaining())), TimeUnit.NANOSECONDS);
  }

  /** Restarts the time of a part that has not ended, because its method has made progress. */
  public void renew() {
    start = outer.isPresent() ? clock.nanos() : start;
  }

  /** Says in a few words how far a method has come. */
  public void tell(String news) {
    onNews.accept(news);
  }

  public Clock clock() {
    return clock;
  }

  public Cancellation cancellation() {
    return cancellation;
  }

  public Duration remaining() {
    Duration own = total.minusNanos(clock.nanos() - start);
    Duration limit = outer.isPresent() ? outer.get().remaining() : own;
    return own.compareTo(limit) < 0 ? own : limit;
  }

  public boolean isSpent() {
    return cancellation.isRequested() || isOver();
  }

  private boolean isOver() {
    return clock.nanos() - start > totalNanos || outer.isPresent() && outer.get().isOver();
  }

  /** Why something is unknown once the budget is spent. */
  public String excuse() {
    return cancellation.isRequested() && !isOver()
        ? "The run was cancelled."
        : "The run is out of time. Give it a longer budget.";
  }
}
