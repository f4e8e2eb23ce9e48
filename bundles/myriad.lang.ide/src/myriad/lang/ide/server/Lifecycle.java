package myriad.lang.ide.server;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageClientAware;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Handles the LSP lifecycle: {@code initialize}, {@code shutdown} and {@code exit}. */
final class Lifecycle implements LanguageServer, LanguageClientAware {
  private final SerialExecutor worker;
  private final Gate gate;
  private final LiveVerification verification;
  private final LspHovers hovers;
  private final CompletableFuture<LanguageClient> proxy = new CompletableFuture<>();
  private final CompletableFuture<Boolean> orderly = new CompletableFuture<>();

  Lifecycle(SerialExecutor worker, Gate gate, LiveVerification verification, LspHovers hovers) {
    this.worker = worker;
    this.gate = gate;
    this.verification = verification;
    this.hovers = hovers;
  }

  /** Waits for the exit, and returns whether a shutdown came before it. */
  boolean awaitExit() {
    return orderly.join();
  }

  @Override
  public void connect(LanguageClient client) {
    proxy.complete(client);
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    // Another process may hold the input open after the client has died.
    Optional.ofNullable(params.getProcessId())
        .flatMap(ProcessHandle::of)
        .ifPresent(parent -> parent.onExit().thenRun(this::exit));
    return worker.answer(
        () -> {
          Client client = new Client(proxy.join(), params);
          gate.open(() -> new Session(client, verification));
          return new InitializeResult(Capabilities.offeredTo(client), new ServerInfo("Myriad"));
        });
  }

  @Override
  public void initialized(InitializedParams params) {
    gate.tell(session -> session.client().watchFiles());
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    return gate.ask(
        session -> {
          gate.shut();
          verification.cancel();
          return null;
        });
  }

  @Override
  public void exit() {
    worker.execute(() -> orderly.complete(gate.isShut()));
  }

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {
    gate.tell(session -> session.cancel(params.getToken()));
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // The server has no trace to send.
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return new TextMessages(gate, hovers);
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceMessages(gate);
  }
}
