package myriad.engine.work;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Threads;
import myriad.smt.encoding.Levels;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private static final Options OPTIONS = new Options(1, Duration.ofSeconds(30), Duration.ZERO);

  private final Budget budget = new Budget(OPTIONS.budget(), new Cancellation());

  @Test
  void theyCanBeClosedAfterTheirExecutor() {
    ExecutorService executor = Executors.newCachedThreadPool();
    try (Workers workers = new Workers(executor, OPTIONS, Levels.ONLY_ZERO, budget)) {
      assertEquals(Optional.of(1), workers.ask(Threads.ANY, smt -> 1));
      executor.shutdown();
    }
  }

  @Test
  void lateWorkGetsNoSolverThatHasBeenFreed() {
    Workers workers = new Workers(Runnable::run, OPTIONS, Levels.ONLY_ZERO, budget);
    assertEquals(Optional.of(1), workers.ask(Threads.ANY, smt -> 1));
    workers.close();
    assertTrue(workers.ask(Threads.ANY, smt -> 1).isEmpty());
  }
}
