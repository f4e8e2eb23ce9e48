package myriad.cli;

import static myriad.cli.Editor.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import myriad.engine.result.Report;
import myriad.engine.task.Options;
import myriad.lang.ide.server.Server;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Diagnostics and verification in the language server, and how it starts and ends. */
@Timeout(60)
class LspProofTest {
  private static final String PROGRAM =
      "global int x := 0\nprocedure main() begin\n  x := x + 1;\nend\n";
  private static final String TRUE = PROGRAM + "invariant claim(i: tid):\n  x >= 0\n";
  private static final String FALSE = PROGRAM + "invariant claim(i: tid):\n  x <= 0\n";

  @TempDir Path folder;

  private Path file;
  private Editor editor;

  @BeforeEach
  void connect() throws IOException {
    file = folder.resolve("my proofs/a #1.myr");
    editor = new Editor(Editor.SOLVER);
  }

  @AfterEach
  void leave() throws Exception {
    editor.close();
  }

  @Test
  void aRuleThatLacksASupportHasAHint() throws Exception {
    String claims =
        """
        global int x := 0 int y := 0
        procedure main() begin x := x + y; y := y + 1; end
        invariant low: y >= 0
        invariant high: x >= 0
        graph
        """;
    editor.start(folder);
    editor.open(file, claims + "=> high");

    Diagnostic hint = editor.diagnostics(file, 1).get(0);
    assertEquals(DiagnosticSeverity.Hint, hint.getSeverity());
    assertEquals(range(5, 3, 7), hint.getRange());

    editor.save(file, claims + "low => high");
    editor.diagnostics(file, 0);
  }

  @Test
  void aFailureComesWithASaveAndGoesWithTheMend() throws Exception {
    editor.start(folder);
    TextDocumentIdentifier id = editor.open(file, TRUE);
    assertEquals("a #1.myr: proved", editor.verdict());

    editor.save(file, FALSE);
    assertEquals("a #1.myr: not proved", editor.verdict());
    Diagnostic atStatement = editor.diagnostics(file, 2).get(0);
    assertEquals("`x := x + 1` does not preserve claim", atStatement.getMessage().getLeft());
    assertEquals(DiagnosticSeverity.Error, atStatement.getSeverity());
    assertEquals(range(2, 2, 12), atStatement.getRange());
    assertEquals(
        new Location(id.getUri(), range(5, 2, 8)),
        atStatement.getRelatedInformation().get(0).getLocation());
    String hover = hover(id, new Position(2, 5));
    assertTrue(hover.contains("* x = 0 => 1") && hover.contains("```text\n"), hover);

    editor.save(file, TRUE);
    assertEquals("a #1.myr: proved", editor.verdict());
    editor.diagnostics(file, 0);
  }

  @Test
  void aFailureFollowsItsTextAndSaysThatItIsOld() throws Exception {
    editor.start(folder);
    editor.open(file, FALSE);
    editor.verdict();

    editor.type(file, range(1, 0, 0), "// two\n// lines\n");
    Diagnostic moved = editor.diagnostics(file, 2).get(0);
    assertEquals(range(4, 2, 12), moved.getRange());
    assertTrue(moved.getMessage().getLeft().startsWith("When last saved: "));

    editor.type(file, range(4, 11, 12), "0");
    assertEquals(range(7, 2, 8), editor.diagnostics(file, 1).get(0).getRange());
  }

  @Test
  void typingIsCheckedInUtf16UnitsWhateverTheFileLooksLike() throws Exception {
    editor.start();
    editor.open(
        file,
        "\uFEFFglobal int x := 0 // \uD83D\uDE00\r\n" + TRUE.substring(18).replace("\n", "\r\n"));
    assertEquals("a #1.myr: proved", editor.verdict());

    editor.type(file, range(0, 17, 18), "zero");
    assertEquals(range(0, 17, 21), editor.diagnostics(file, 1).get(0).getRange());

    editor.type(file, range(0, 17, 21), "0");
    editor.type(file, range(0, 24, 999), "\r\nint y := none");
    assertEquals(range(1, 9, 13), editor.diagnostics(file, 1).get(0).getRange());
  }

  @Test
  void aFileThatIsNotOpenHasDiagnosticsWhileItsRunIs() throws Exception {
    Path part = Files.writeString(folder.resolve("part.inv"), "\uFEFFinvariant [low]: x <= 0\n");
    editor.start(folder);
    TextDocumentIdentifier id = editor.open(file, PROGRAM + "include \"../part.inv\"\n");
    assertEquals(range(0, 17, 23), editor.diagnostics(part, 1).get(0).getRange());

    editor.texts().didClose(new DidCloseTextDocumentParams(id));
    editor.diagnostics(part, 0);
    editor.diagnostics(file, 0);
  }

  @Test
  void changesOnDiskAreFollowed() throws Exception {
    Path parts = Files.createDirectory(folder.resolve("parts"));
    Path part = Files.writeString(parts.resolve("part.inv"), "invariant [low]: x >= 0\n");
    editor.start(folder);
    assertEquals("workspace/didChangeWatchedFiles", editor.registration().getMethod());
    editor.open(file, PROGRAM + "include \"../parts/part.inv\"\n");
    assertEquals("a #1.myr: proved", editor.verdict());

    Files.writeString(part, "invariant [low]: x <= 0 \n");
    editor.notice(part, FileChangeType.Changed);
    assertEquals("a #1.myr: not proved", editor.verdict());
    editor.diagnostics(part, 1);

    Files.move(parts, folder.resolve("elsewhere"));
    editor.notice(parts, FileChangeType.Deleted);
    assertEquals("a #1.myr: not verified", editor.verdict());
    editor.diagnostics(part, 0);
    String message = editor.diagnostics(file, 1).get(0).getMessage().getLeft();
    assertTrue(message.endsWith("it does not exist"), message);
  }

  @Test
  void aFailureIsShownWhileTheRunGoesOnAndTheRunCanBeCancelled() throws Exception {
    CompletableFuture<Options> stopped = new CompletableFuture<>();
    Myriad.Engine endless =
        (task, options, listener, cancellation) -> {
          Report report = Myriad.verify(task, options);
          listener.failed(report.results().get(0).failures().get(0));
          while (!cancellation.isRequested()) {
            Thread.yield();
          }
          stopped.complete(options);
          return report;
        };
    try (Editor slow = new Editor(endless)) {
      slow.start(folder);
      slow.open(file, FALSE);
      assertEquals(DiagnosticSeverity.Information, slow.diagnostics(file, 1).get(0).getSeverity());
      slow.server()
          .cancelProgress(new WorkDoneProgressCancelParams(slow.nextProgress().getToken()));
      assertEquals("a #1.myr: not verified", slow.verdict());
      assertEquals(DiagnosticSeverity.Warning, slow.diagnostics(file, 1).get(0).getSeverity());
      assertEquals(Myriad.NO_RUNS, stopped.get());
    }
  }

  @Test
  void aQuestionThatWaitsCanBeCancelled() throws Exception {
    CompletableFuture<String> explanation = new CompletableFuture<>();
    Server server = new Server(Editor.SOLVER, Myriad.NO_RUNS, (run, failure) -> explanation.join());
    try (Editor hasty = new Editor((in, out) -> server.serve(in, out) ? 0 : 1)) {
      hasty.start(folder);
      TextDocumentIdentifier id = hasty.open(file, FALSE);
      hasty.verdict();
      CompletableFuture<Hover> slow = hasty.texts().hover(new HoverParams(id, new Position(2, 5)));

      hasty.texts().documentSymbol(new DocumentSymbolParams(id)).cancel(true);
      assertEquals(ResponseErrorCode.RequestCancelled.getValue(), hasty.nextError().getCode());

      explanation.complete("at last");
      assertTrue(slow.join().getContents().getRight().getValue().contains("at last"));
    }
  }

  @Test
  void aClientWithoutAbilitiesGetsPlainText() throws Exception {
    editor.start(new ClientCapabilities());
    TextDocumentIdentifier id = editor.open(file, FALSE);
    editor.diagnostics(file, 2);

    String hover = hover(id, new Position(5, 4));
    assertTrue(
        hover.contains("`x := x + 1` does not preserve claim (this part fails)\n\nEvery assumed"),
        hover);
  }

  @ParameterizedTest(name = "{0}{1}")
  @CsvSource({
    "file://, [a]/b.myr, [a]/b.myr",
    "file://, %5Ba%5d/b.myr, [a]/b.myr",
    "file://, 50% {of} #1^.myr, 50% {of} #1^.myr",
    "file://localhost, a+b.myr, a+b.myr",
    "FILE://LocalHost, a%20b.myr, a b.myr",
    "file:, a.myr, a.myr"
  })
  void everySpellingOfAFileIsUnderstood(String start, String raw, String name) {
    editor.start();
    Path named = folder.resolve(name);
    editor.openAs(start + folder.toUri().getRawPath() + raw, named, TRUE.replace("x >=", "y >="));

    assertEquals(1, editor.diagnostics(named, 1).size());
    // The document answers to the usual spelling too.
    TextDocumentIdentifier usual = new TextDocumentIdentifier(Editor.uri(named));
    assertNotNull(editor.texts().hover(new HoverParams(usual, new Position(2, 2))).join());
  }

  @Test
  void aBufferWithoutAFileGetsEmptyAnswers() {
    editor.start();
    TextDocumentItem buffer = new TextDocumentItem("untitled:new.myr", "myr", 1, "global");
    editor.texts().didOpen(new DidOpenTextDocumentParams(buffer));

    HoverParams params =
        new HoverParams(new TextDocumentIdentifier(buffer.getUri()), new Position());
    assertNull(editor.texts().hover(params).join());
  }

  @Test
  void questionsAreAnsweredOnlyBetweenInitializeAndShutdown() throws Exception {
    HoverParams params =
        new HoverParams(new TextDocumentIdentifier(Editor.uri(file)), new Position());
    assertEquals(
        ResponseErrorCode.ServerNotInitialized.getValue(),
        Editor.refusal(editor.texts().hover(params)).getCode());

    editor.start();
    editor.server().shutdown().join();
    assertEquals(
        ResponseErrorCode.InvalidRequest.getValue(),
        Editor.refusal(editor.texts().hover(params)).getCode());

    editor.server().exit();
    assertEquals(0, editor.exitStatus());
  }

  @Test
  void anExitWithoutAShutdownHasStatus1() throws Exception {
    editor.start();
    editor.server().exit();

    assertEquals(1, editor.exitStatus());
  }

  @Test
  void aClientThatDiesEndsTheServerAndItsRun() throws Exception {
    CountDownLatch running = new CountDownLatch(1);
    CountDownLatch stopped = new CountDownLatch(1);
    Myriad.Engine endless =
        (task, options, listener, cancellation) -> {
          running.countDown();
          while (!cancellation.isRequested()) {
            Thread.yield();
          }
          stopped.countDown();
          return new Report(List.of(), List.of(), List.of());
        };
    try (Editor doomed = new Editor(endless)) {
      doomed.start();
      doomed.open(file, TRUE);
      running.await();
      doomed.die();

      assertEquals(1, doomed.exitStatus());
      stopped.await();
    }
  }

  private String hover(TextDocumentIdentifier id, Position position) {
    return editor
        .texts()
        .hover(new HoverParams(id, position))
        .join()
        .getContents()
        .getRight()
        .getValue();
  }
}
