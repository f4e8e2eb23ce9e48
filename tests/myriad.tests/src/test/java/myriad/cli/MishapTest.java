package myriad.cli;

import static myriad.cli.Myriad.TICKET;
import static myriad.cli.Myriad.run;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import myriad.build.Checkout;
import myriad.engine.LocalVerifier;
import myriad.engine.task.Cancellation;
import myriad.lang.Frontend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong around a run never gives a wrong verdict, and never costs a file. */
class MishapTest {
  @TempDir Path folder;

  @Test
  void outputThatIsLostIsNoSuccess() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(closed), new PrintWriter(err), false, false);
    Application myriad = new Application(Editor.services(Editor.SOLVER), terminal);

    assertEquals(4, myriad.run("verify", TICKET.toString(), "--json"));
    assertTrue(err.toString().contains("standard output is full or closed"), err.toString());
  }

  @Test
  void aLackOfMemoryOnAWorkerIsSaidPlainly() {
    Myriad.Engine starved =
        (task, options, listener, cancellation) -> {
          throw new IllegalStateException("a worker failed", new OutOfMemoryError());
        };
    Answer answer = Myriad.runWith(starved, "verify", TICKET, "--json");
    answer.exits(3).remarks("myriad: stopped, because the memory is full");
    assertEquals("unknown", answer.json().get("verdict").getAsString());
  }

  /** The timer of a budget and its cancellation set each other off. */
  @Test
  void aCancellationThatLeadsToItselfReactsOnce() {
    Cancellation cancellation = new Cancellation();
    List<String> reactions = new ArrayList<>();
    cancellation.onRequest(cancellation::request);
    cancellation.onRequest(() -> reactions.add("stopped"));
    cancellation.request();
    assertEquals(List.of("stopped"), reactions);
  }

  @Test
  void aReportDoesNotReplaceANet() throws IOException {
    Path net = Files.writeString(folder.resolve("net.spec"), "vars");
    run("verify", TICKET, "--report", net).exits(2).remarks("the name of a source file");
    assertEquals("vars", Files.readString(net));
  }

  @Test
  void aSourceThatIsSavedDuringTheRunKeepsWhatWasSaved() throws IOException {
    Path file =
        Files.copy(Checkout.EXAMPLES.resolve("inferred/ticket.myr"), folder.resolve("a.myr"));
    Myriad.Engine saving =
        (task, options, listener, cancellation) -> {
          assertDoesNotThrow(() -> Files.writeString(file, "// newer"));
          return Myriad.verify(task, options);
        };
    Myriad.runWith(saving, "verify", file, "--add-invariants").exits(2).remarks("has changed");
    assertEquals("// newer", Files.readString(file));
  }

  @Test
  void runsAtOnceShareACacheAndAReport() throws IOException {
    Path cache = folder.resolve("cache");
    Path page = folder.resolve("report.html");
    Path file = Files.copy(TICKET, folder.resolve("a.myr"));
    List<CompletableFuture<Integer>> runs = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      // Each has a front end of its own, as a process would.
      Services services =
          new Services(
              () -> Editor.SOLVER,
              LocalVerifier::new,
              Frontend::new,
              Myriad.options(Duration.ZERO, cache.toString()));
      PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
      Application myriad = new Application(services, new Terminal(nowhere, nowhere, false, false));
      runs.add(
          CompletableFuture.supplyAsync(
              () -> myriad.run("verify", file.toString(), "--report", page.toString()),
              work -> new Thread(work).start()));
    }

    assertEquals(List.of(0, 0, 0), runs.stream().map(CompletableFuture::join).toList());
    assertTrue(Files.readString(page).strip().endsWith("</html>"));
    assertEquals(Set.of("cache", "report.html", "a.myr"), Set.of(folder.toFile().list()));
    assertEquals(0, Myriad.runCached(cache, "verify", file, "--json").exits(0).total("bySolver"));
  }
}
