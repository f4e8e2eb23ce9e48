package myriad.engine.work;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import myriad.engine.task.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkClockTest {
  private static final Duration TURN = Duration.ofMillis(100);

  private static Budget turnOn(WorkClock clock) {
    return new Budget(Duration.ofHours(1), new Cancellation()).on(clock).part(TURN);
  }

  @Test
  void aTurnEndsForAMethodThatWorksButNotForOneThatIsKeptWaiting() {
    try (WorkClock idle = new WorkClock(work -> new Thread(work).start());
        WorkClock busy = new WorkClock(work -> new Thread(work).start())) {
      Budget ofIdle = turnOn(idle);
      CompletableFuture<Void> release = new CompletableFuture<>();
      idle.execute(release::join);

      for (int turns = 0; turns < 3; turns++) {
        Cancellation stop = turnOn(busy).cancellation();
        CompletableFuture.runAsync(() -> spinUntil(stop), busy).join();
      }

      assertFalse(ofIdle.isSpent());
      assertTrue(busy.nanos() >= 3 * TURN.toNanos());
      release.complete(null);
    }
  }

  private static void spinUntil(Cancellation stop) {
    while (!stop.isRequested()) {
      Thread.onSpinWait();
    }
  }
}
