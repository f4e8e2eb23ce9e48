package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.lang.Frontend;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor that talks to {@code myriad lsp} in this process, through a pair of pipes. */
final class Editor implements LanguageClient, AutoCloseable {
  private static final String ABLE =
      """
      {"textDocument": {"completion": {"completionItem": {"snippetSupport": true}},
                        "hover": {"contentFormat": ["markdown"]},
                        "rename": {"prepareSupport": true}},
       "workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}},
       "window": {"workDoneProgress": true}}
      """;

  /** The real solver, which outlives each server. */
  static final Myriad.Engine SOLVER =
      (task, options, listener, cancellation) -> Myriad.verify(task, options);

  private final Pipe toServer = Pipe.open();
  private final Pipe toClient = Pipe.open();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Path, PublishDiagnosticsParams> published = new HashMap<>();
  private final Map<String, Path> spellings = new ConcurrentHashMap<>();
  private final Map<Path, Integer> versions = new HashMap<>();
  private final BlockingQueue<ProgressParams> progress = new LinkedBlockingQueue<>();
  private final CompletableFuture<RegistrationParams> registration = new CompletableFuture<>();
  private final BlockingQueue<ResponseError> errors = new LinkedBlockingQueue<>();
  private final Future<Integer> exit;
  private final LanguageServer server;

  /** Starts a server, and does not initialize it. */
  Editor(Verifier verifier) throws IOException {
    this((in, out) -> new LspCommand(services(verifier), in, out).run().code());
  }

  /** Talks to whatever serves these streams, and gives an exit status in the end. */
  Editor(BiFunction<InputStream, OutputStream, Integer> serving) throws IOException {
    InputStream in = Channels.newInputStream(toServer.source());
    exit = threads.submit(() -> serving.apply(in, Channels.newOutputStream(toClient.sink())));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(toClient.source()),
            Channels.newOutputStream(toServer.sink()),
            threads,
            messages -> message -> passOn(message, messages));
    launcher.startListening();
    server = launcher.getRemoteProxy();
  }

  /** Induction alone, and no cache. */
  static Services services(Verifier verifier) {
    return new Services(() -> verifier, LocalVerifier::new, Frontend::new, Myriad.NO_RUNS);
  }

  /** An editor may die while it answers the server. */
  private void passOn(Message message, MessageConsumer next) {
    if (message instanceof ResponseMessage response && response.getError() != null) {
      errors.add(response.getError());
    }
    try {
      next.consume(message);
    } catch (JsonRpcException e) {
      if (toServer.sink().isOpen()) {
        throw e;
      }
    }
  }

  /** Says that it can do all that the server may use. */
  InitializeResult start(Path... folders) {
    return start(
        new MessageJsonHandler(Map.of()).getGson().fromJson(ABLE, ClientCapabilities.class),
        folders);
  }

  InitializeResult start(ClientCapabilities abilities, Path... folders) {
    InitializeParams params = new InitializeParams();
    params.setCapabilities(abilities);
    params.setWorkspaceFolders(
        Stream.of(folders).map(folder -> new WorkspaceFolder(uri(folder), "project")).toList());
    InitializeResult result = server.initialize(params).join();
    server.initialized(new InitializedParams());
    return result;
  }

  LanguageServer server() {
    return server;
  }

  TextDocumentService texts() {
    return server.getTextDocumentService();
  }

  /** Opens a file under a URI that Java may not accept. */
  void openAs(String uri, Path file, String text) {
    spellings.put(uri, file);
    versions.put(file, 1);
    texts().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "myr", 1, text)));
  }

  /** Writes a file and opens it. */
  TextDocumentIdentifier open(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    versions.put(file, 1);
    texts().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "myr", 1, text)));
    return new TextDocumentIdentifier(uri(file));
  }

  void type(Path file, Range range, String text) {
    int version = versions.merge(file, 1, Integer::sum);
    texts()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri(file), version),
                List.of(new TextDocumentContentChangeEvent(range, text))));
  }

  /** Replaces the whole text, and saves it. */
  void save(Path file, String text) throws IOException {
    type(file, null, text);
    Files.writeString(file, text);
    texts().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri(file))));
  }

  void notice(Path path, FileChangeType type) {
    server
        .getWorkspaceService()
        .didChangeWatchedFiles(
            new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(path), type))));
  }

  /** Waits until a file has so many diagnostics, for its last version if the server says which. */
  synchronized List<Diagnostic> diagnostics(Path file, int count) {
    while (!has(file, count)) {
      try {
        wait();
      } catch (InterruptedException e) {
        throw new AssertionError("expected " + count + " in " + file + ", but got " + published, e);
      }
    }
    return published.get(file).getDiagnostics();
  }

  private boolean has(Path file, int count) {
    PublishDiagnosticsParams last = published.get(file);
    return last != null
        && last.getDiagnostics().size() == count
        && (last.getVersion() == null || last.getVersion().equals(versions.get(file)));
  }

  ResponseError nextError() throws InterruptedException {
    return errors.take();
  }

  ProgressParams nextProgress() throws InterruptedException {
    return progress.take();
  }

  /** Waits for the end of a verification, and gives what it said. */
  String verdict() throws InterruptedException {
    while (true) {
      if (nextProgress().getValue().getLeft() instanceof WorkDoneProgressEnd end) {
        return end.getMessage();
      }
    }
  }

  Registration registration() {
    return registration.join().getRegistrations().get(0);
  }

  int exitStatus() throws InterruptedException, ExecutionException {
    return exit.get();
  }

  void die() throws IOException {
    toServer.sink().close();
  }

  static Range range(int line, int from, int to) {
    return new Range(new Position(line, from), new Position(line, to));
  }

  static String uri(Path path) {
    return path.toUri().toString();
  }

  static ResponseError refusal(CompletableFuture<?> answer) {
    CompletionException thrown = assertThrows(CompletionException.class, answer::join);
    return assertInstanceOf(ResponseErrorException.class, thrown.getCause()).getResponseError();
  }

  @Override
  public void close() throws IOException, InterruptedException, ExecutionException {
    die();
    exit.get();
    toClient.sink().close();
    threads.shutdown();
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    published.put(
        spellings.computeIfAbsent(params.getUri(), uri -> Path.of(URI.create(uri))), params);
    notifyAll();
  }

  @Override
  public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void notifyProgress(ProgressParams params) {
    progress.add(params);
  }

  @Override
  public CompletableFuture<Void> registerCapability(RegistrationParams params) {
    registration.complete(params);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void telemetryEvent(Object event) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void showMessage(MessageParams message) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void logMessage(MessageParams message) {
    throw new UnsupportedOperationException();
  }
}
