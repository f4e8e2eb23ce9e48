package myriad.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Request;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;
import myriad.lang.ide.proof.ProofStage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The order of runs, with a verifier that answers only when the test says so. */
class ProofServiceTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final String PROGRAM = "global int n := 0\nprocedure main() begin skip; end\n";
  private static final Report EMPTY = new Report(List.of(), List.of(), List.of());

  private record Call(
      String file,
      Verifier.Listener listener,
      Cancellation cancellation,
      CompletableFuture<Report> answer) {}

  private final BlockingQueue<Call> calls = new LinkedBlockingQueue<>();
  private final ProofService service = new ProofService(new Held(), Options::defaults, () -> {});

  @TempDir private Path folder;

  @AfterEach
  void close() {
    service.close();
  }

  @Test
  void aNewerSaveCancelsTheOlderRunAndIgnoresItsAnswer() throws Exception {
    save("a.myr", PROGRAM);
    Call older = next("a.myr");

    save("a.myr", PROGRAM + "// edited");
    Call newer = next("a.myr");
    older.listener().searching(EMPTY);

    assertTrue(older.cancellation().isRequested());
    assertInstanceOf(ProofStage.Proving.class, only().stage());
    finish(newer);
    assertInstanceOf(ProofStage.Done.class, only().stage());
  }

  @Test
  void onlyTheRunsThatReadASavedFileRunAgain() throws Exception {
    Files.writeString(folder.resolve("claim.inv"), "vars: invariant [zero]: n = 0");
    Files.writeString(folder.resolve("a.myr"), PROGRAM + "include \"claim.inv\"");
    save("b.myr", PROGRAM);
    next("a.myr").answer().complete(EMPTY);
    finish(next("b.myr"));
    Proof other = service.proofs().get(1);

    save("claim.inv", "vars: invariant [zero]: n >= 0");
    finish(next("a.myr"));
    save("notes.txt", "nothing to prove");

    assertSame(other, service.proofs().get(1));
    assertTrue(service.awaitIdle(Duration.ZERO));
  }

  @Test
  void theLastSavedGoesFirstAndWhatItInterruptsResumes() throws Exception {
    save("a.myr", PROGRAM);
    next("a.myr");

    save("b.myr", PROGRAM);

    next("b.myr").answer().complete(EMPTY);
    finish(next("a.myr"));
  }

  @Test
  void theFileOnScreenGoesFirstEvenIfItIsReadLater() throws Exception {
    Files.writeString(folder.resolve("a.myr"), PROGRAM);
    Files.writeString(folder.resolve("b.myr"), PROGRAM);
    service.watch(folder.resolve("c.myr"));
    save("c.myr", PROGRAM);
    next("c.myr").answer().complete(EMPTY);
    next("a.myr");

    service.watch(folder.resolve("b.myr"));

    next("b.myr").answer().complete(EMPTY);
    finish(next("a.myr"));
  }

  @Test
  void aSearchGivesWayToAProofWithoutAnyAnswer() throws Exception {
    Files.writeString(folder.resolve("a.myr"), PROGRAM);
    save("b.myr", PROGRAM);

    next("a.myr").listener().searching(EMPTY);

    next("b.myr").answer().complete(EMPTY);
    finish(next("a.myr"));
  }

  @Test
  void theFileOnScreenIsFinishedBeforeAnyOther() throws Exception {
    Files.writeString(folder.resolve("a.myr"), PROGRAM);
    Files.writeString(folder.resolve("b.myr"), PROGRAM);
    service.watch(folder.resolve("b.myr"));
    save("c.myr", PROGRAM);
    Call watched = next("b.myr");
    watched.listener().searching(EMPTY);
    watched.answer().complete(EMPTY);

    next("a.myr").listener().searching(EMPTY);
    next("c.myr").answer().complete(EMPTY);
    finish(next("a.myr"));
  }

  @Test
  void aRunThatTracesMayProveShowsNoFailedInduction() throws Exception {
    save("a.myr", PROGRAM.replace("procedure main", "thread one runs p()\nprocedure p"));
    Call call = next("a.myr");

    call.listener().searching(EMPTY);

    assertInstanceOf(ProofStage.Proving.class, only().stage());
    finish(call);
  }

  @Test
  void aRunThatIsCancelledOrCrashesSaysThatItIsNotVerified() throws Exception {
    save("a.myr", PROGRAM);
    Call cancelled = next("a.myr");
    service.cancel();
    assertTrue(cancelled.cancellation().isRequested());
    assertTrue(only().problems().get(0).message().contains("Not verified: the run was cancelled"));

    save("a.myr", PROGRAM);
    next("a.myr").answer().completeExceptionally(new IllegalStateException("a fault"));
    assertTrue(service.awaitIdle(PATIENCE));
    assertTrue(only().problems().get(0).message().contains("a fault"));

    save("a.myr", PROGRAM);
    finish(next("a.myr"));
    assertEquals(List.of(), only().problems());
  }

  @Test
  void aMissingIncludeIsBadInputUntilTheFileAppears() throws Exception {
    save("a.myr", "include \"later.prg\"");
    assertInstanceOf(ProofStage.Invalid.class, only().stage());
    assertTrue(only().isRemark(only().problems().get(0)));

    save("later.prg", "global int n procedure main() begin return(); end");

    finish(next("a.myr"));
  }

  @Test
  void aDeletedFileOrAForgottenRequestStopsItsRun() throws Exception {
    Files.writeString(folder.resolve("a.myr"), PROGRAM);
    save("b.myr", PROGRAM);
    Call deleted = next("a.myr");

    Files.delete(folder.resolve("a.myr"));
    service.update(request(), Set.of(folder.resolve("a.myr")));
    assertTrue(deleted.cancellation().isRequested());
    Call forgotten = next("b.myr");
    assertFalse(service.awaitIdle(Duration.ZERO));

    service.forget(request());
    assertTrue(forgotten.cancellation().isRequested());
    assertEquals(List.of(), service.proofs());
  }

  private Request request() {
    return new Request.Myr(folder, Request.Settings.DEFAULT);
  }

  private void save(String name, String text) throws IOException {
    service.update(request(), Set.of(Files.writeString(folder.resolve(name), text)));
  }

  private Call next(String file) throws InterruptedException {
    Call call = calls.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertNotNull(call, "nothing is being verified");
    assertEquals(file, call.file());
    return call;
  }

  private void finish(Call last) throws InterruptedException {
    last.answer().complete(EMPTY);
    assertTrue(service.awaitIdle(PATIENCE));
  }

  private Proof only() {
    assertEquals(1, service.proofs().size());
    return service.proofs().get(0);
  }

  private final class Held implements Verifier {
    @Override
    public Report verify(Task task, Options options, Listener listener, Cancellation cancellation) {
      CompletableFuture<Report> answer = new CompletableFuture<>();
      cancellation.onRequest(() -> answer.complete(EMPTY));
      String main =
          service.proofs().stream()
              .filter(proof -> proof.run().task().orElse(null) == task)
              .map(proof -> proof.run().main().getFileName().toString())
              .findAny()
              .orElse("a run that has gone");
      calls.add(new Call(main, listener, cancellation, answer));
      return answer.join();
    }

    @Override
    public void close() {
      // Closing the service cancels the run.
    }
  }
}
