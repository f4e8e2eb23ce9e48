package myriad.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import myriad.engine.result.Report;
import myriad.engine.result.Verdict;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.lang.Tasks;
import myriad.logic.Interrupts;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchdogTest {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Watchdog watchdog =
      new Watchdog(threads, Verifier.Listener.NONE, UnaryOperator.identity());
  private Task task;

  @BeforeEach
  void load(@TempDir Path folder) throws IOException {
    task = Tasks.of("procedure main() begin assert true; end invariant yes: true", folder);
  }

  @AfterEach
  void close() {
    threads.shutdown();
  }

  private Report supervise(Duration budget, Supplier<Report> work) {
    return watchdog.supervise(task, new Budget(budget, new Cancellation()), work);
  }

  @Test
  @Timeout(60)
  void workThatIgnoresItsBudgetIsLeftAndInterrupted() throws InterruptedException {
    CountDownLatch stopped = new CountDownLatch(1);
    Report report =
        supervise(
            Duration.ofMillis(1),
            () -> {
              try {
                while (true) {
                  Interrupts.check();
                }
              } finally {
                stopped.countDown();
              }
            });
    assertEquals(
        List.of("yes", "assert-1:24", "no-fault", "initial-state"),
        report.results().stream().map(result -> result.property().name()).toList());
    assertEquals(Verdict.UNKNOWN, report.verdict());
    stopped.await();
  }

  @Test
  void aLackOfMemoryIsUnknown() {
    Report report =
        supervise(
            Duration.ofMinutes(1),
            () -> {
              throw new IllegalStateException(new OutOfMemoryError());
            });
    assertEquals(Verdict.UNKNOWN, report.verdict());
    assertTrue(report.results().get(0).reason().contains("the memory is full"));
  }

  @Test
  void aFaultInMyriadIsNotHidden() {
    assertThrows(
        ArithmeticException.class,
        () ->
            supervise(
                Duration.ofMinutes(1),
                () -> {
                  throw new ArithmeticException();
                }));
  }
}
