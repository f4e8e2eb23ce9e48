package myriad.engine.method;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.lang.Frontend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The methods here wait for each other, so each test has one order of events. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SchedulerTest {
  private static final Duration AMPLE = Duration.ofHours(1);
  private static final Task TASK =
      new Frontend()
          .loadText("race.myr", "procedure main() begin skip; end invariant claim: false")
          .task()
          .orElseThrow();

  private final CompletableFuture<Void> proversStopped = new CompletableFuture<>();
  private final Decider quickViews = new Scripted(Method.VIEWS, given -> Status.VIOLATED);
  private final Decider endlessInference =
      new Scripted(
          Method.INFER,
          given -> {
            Status status = untilStopped(given);
            proversStopped.complete(null);
            return status;
          });

  @Test
  void theRunOfTheSearchIsShownThoughAnotherMethodWasQuicker() {
    Decider slowSearch =
        new Scripted(
            Method.SEARCH,
            given -> {
              proversStopped.join();
              return given.budget().isSpent() ? Status.UNKNOWN : Status.VIOLATED;
            });
    assertEquals(Method.SEARCH, winner(AMPLE, quickViews, endlessInference, slowSearch));
  }

  @Test
  void aSearchThatFindsNothingIsStoppedAndTheOtherRunStays() {
    Decider endlessSearch = new Scripted(Method.SEARCH, SchedulerTest::untilStopped);
    assertEquals(Method.VIEWS, winner(Duration.ofMillis(50), quickViews, endlessSearch));
  }

  @Test
  void aViolationThatTheSearchFindsStopsTheOthers() {
    Decider quickSearch = new Scripted(Method.SEARCH, given -> Status.VIOLATED);
    assertEquals(Method.SEARCH, winner(AMPLE, quickSearch, endlessInference));
  }

  private static Method winner(Duration searchBudget, Decider... deciders) {
    MethodContext context =
        new MethodContext(
            TASK,
            report(Status.FAILED, Method.INDUCTION),
            new Options(1, AMPLE, searchBudget),
            work -> new Thread(work).start(),
            new Budget(AMPLE, new Cancellation()));
    Result result = Scheduler.decide(context, List.of(deciders)).results().get(0);
    assertEquals(Status.VIOLATED, result.status());
    return result.method();
  }

  private static Status untilStopped(MethodContext given) {
    CompletableFuture<Status> stopped = new CompletableFuture<>();
    given.budget().cancellation().onRequest(() -> stopped.complete(Status.UNKNOWN));
    return stopped.join();
  }

  private static Report report(Status status, Method method) {
    Property claim = Property.of(TASK.invariants().get(0));
    Result result = new Result(claim, status, method, List.of(), List.of(), "");
    return new Report(List.of(result), List.of(), List.of());
  }

  private record Scripted(Method method, Function<MethodContext, Status> answer)
      implements Decider {
    @Override
    public Optional<Objection> objection(Task task) {
      return Optional.empty();
    }

    @Override
    public Report decide(MethodContext context) {
      return report(answer.apply(context), method);
    }
  }
}
