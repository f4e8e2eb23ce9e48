package myriad.remote;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import myriad.build.Checkout;
import myriad.engine.Verifier.Listener;
import myriad.engine.remote.RemoteFailureException;
import myriad.engine.remote.RemoteVerifier;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RemoteVerifierTest {
  private static final Path JAR =
      Checkout.ROOT.resolve("releng/myriad.commandline/target/myriad.jar");
  private static final String WORKER = "myriad.engine.remote.Worker";

  private static final String TRUE = "count >= 0";
  private static final String FALSE = "count < 2";

  /** False too, but only after more steps than any search takes. */
  private static final String FAR = "count < 1000000000";

  private static final Options PATIENT = new Options(1, Duration.ofHours(2), Duration.ofHours(1));

  private final RemoteVerifier verifier = new RemoteVerifier(List.of(JAR));
  @TempDir private Path folder;

  @AfterEach
  void close() {
    verifier.close();
  }

  @Test
  void oneChildServesManyRuns() throws IOException {
    assertEquals(Verdict.PROVED, verify(TRUE, Listener.NONE).verdict());
    ProcessHandle first = child();
    assertEquals(Verdict.NOT_PROVED, verify(FALSE, Listener.NONE).verdict());
    assertEquals(first, child());
  }

  @Test
  void aSecondChildReusesTheAnswersOfTheFirst() throws IOException {
    String cache = folder.resolve("cache").toString();
    Options caching = new Options(1, PATIENT.budget(), Duration.ZERO, cache, "");
    Result first = claim(verifier.verify(task(TRUE), caching, Listener.NONE, new Cancellation()));

    try (RemoteVerifier other = new RemoteVerifier(List.of(JAR))) {
      Result second = claim(other.verify(task(TRUE), caching, Listener.NONE, new Cancellation()));

      assertEquals(Status.PROVED, second.status());
      assertEquals(0, first.figures().cached());
      assertTrue(second.figures().cached() > 0);
    }
  }

  @Test
  void progressAndTheResultOfInductionArriveBeforeTheReport() throws IOException {
    List<Integer> progress = new ArrayList<>();
    List<Status> early = new ArrayList<>();
    Listener listener =
        new Listener() {
          @Override
          public void progress(int done, int total) {
            progress.add(done);
          }

          @Override
          public void searching(Report soFar) {
            early.add(claim(soFar).status());
          }
        };

    Result result = claim(verify(FALSE, listener));

    assertFalse(progress.isEmpty());
    assertEquals(List.of(Status.FAILED), early);
    assertEquals(Status.VIOLATED, result.status());
    assertEquals(FALSE, result.failures().get(0).claimSpan().text());
  }

  @Test
  void aCancelledRunReportsAndLeavesTheChildAlive() throws IOException {
    Cancellation cancellation = new Cancellation();
    Listener cancel = onSearch(soFar -> cancellation.request());

    Report report = verifier.verify(task(FAR), PATIENT, cancel, cancellation);

    assertEquals(Status.FAILED, claim(report).status());
    ProcessHandle first = child();
    assertEquals(Verdict.PROVED, verify(TRUE, Listener.NONE).verdict());
    assertEquals(first, child());
  }

  @Test
  void aKilledChildGivesAFailureAndIsReplaced() throws IOException {
    Listener kill = onSearch(soFar -> child().destroyForcibly());

    RemoteFailureException failure =
        assertThrows(RemoteFailureException.class, () -> verify(FAR, kill));

    assertTrue(failure.getMessage().contains("ended unexpectedly"), failure.getMessage());
    assertEquals(Verdict.PROVED, verify(TRUE, Listener.NONE).verdict());
  }

  @Test
  void theRepliesOfAnAbandonedRunNeverAnswerTheNext() throws IOException {
    Listener faulty =
        new Listener() {
          @Override
          public void progress(int done, int total) {
            throw new IllegalStateException("a faulty listener");
          }
        };
    assertThrows(IllegalStateException.class, () -> verify(TRUE, faulty));

    assertEquals(Verdict.NOT_PROVED, verify(FALSE, Listener.NONE).verdict());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChildThatOverrunsItsBudgetIsKilled() throws IOException, InterruptedException {
    Task task = task(TRUE);
    verify(TRUE, Listener.NONE);
    ProcessHandle frozen = child();
    assertEquals(0, new ProcessBuilder("sh", "-c", "kill -STOP " + frozen.pid()).start().waitFor());
    Options brief = new Options(1, Duration.ofMillis(1), Duration.ZERO);

    RemoteFailureException failure =
        assertThrows(
            RemoteFailureException.class,
            () -> verifier.verify(task, brief, Listener.NONE, new Cancellation()));

    assertTrue(failure.getMessage().contains("did not stop in time"), failure.getMessage());
    assertEquals(Verdict.PROVED, verify(TRUE, Listener.NONE).verdict());
    assertNotEquals(frozen, child());
  }

  @Test
  void aChildHasNoTemporaryFilesAndClosingEndsIt(@TempDir Path temporary) throws IOException {
    String usual = System.setProperty("java.io.tmpdir", temporary.toString());
    try {
      verify(TRUE, Listener.NONE);
    } finally {
      System.setProperty("java.io.tmpdir", usual);
    }
    ProcessHandle child = child();
    Path childs = Path.of(commandLine(child).replaceFirst(".* -Djava.io.tmpdir=(.*) -cp .*", "$1"));
    assertEquals(temporary, childs);
    assertEquals(List.of(), List.of(temporary.toFile().list()));

    verifier.close();

    assertFalse(child.isAlive());
  }

  /** The death of a parent reaches its child as the end of the child's input. */
  @Test
  void theChildExitsWhenItsInputEnds() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process worker = new ProcessBuilder(java, "-cp", JAR.toString(), WORKER).start();

    worker.getOutputStream().close();

    assertEquals(0, worker.waitFor());
  }

  private Report verify(String claim, Listener listener) throws IOException {
    return verifier.verify(task(claim), PATIENT, listener, new Cancellation());
  }

  private Task task(String claim) throws IOException {
    String text =
        """
        global
          int count := 0
        procedure main()
        begin
          while true do
            count := count + 1;
          endwhile
        end
        invariant claim:
        """;
    Path file = Files.writeString(folder.resolve("counter.myr"), text + claim);
    return Tasks.of(file);
  }

  private static Result claim(Report report) {
    return report.results().stream()
        .filter(result -> result.property().name().equals("claim"))
        .findAny()
        .orElseThrow();
  }

  private static Listener onSearch(Consumer<Report> action) {
    return new Listener() {
      @Override
      public void searching(Report soFar) {
        action.accept(soFar);
      }
    };
  }

  private static ProcessHandle child() {
    return ProcessHandle.current()
        .children()
        .filter(process -> commandLine(process).endsWith(WORKER))
        .findAny()
        .orElseThrow();
  }

  private static String commandLine(ProcessHandle process) {
    return process.info().commandLine().orElse("");
  }
}
