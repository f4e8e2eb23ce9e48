package myriad.lang.ide.server;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.BiFunction;
import myriad.engine.Verifier;
import myriad.engine.result.Failure;
import myriad.engine.task.Options;
import myriad.lang.Run;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The language server for one client.
 *
 * @param verifier is closed in the end
 * @param explanation formats a failure of a run as lines of plain text
 */
public record Server(
    Verifier verifier, Options options, BiFunction<Run, Failure, String> explanation) {

  /** Serves until the client exits or dies, and returns whether it sent {@code shutdown} first. */
  public boolean serve(InputStream in, OutputStream out) {
    SerialExecutor worker = new SerialExecutor();
    Gate gate = new Gate(worker);
    try (worker;
        LiveVerification verification =
            new LiveVerification(verifier, options, () -> gate.tell(Session::showResults))) {
      Lifecycle lifecycle = new Lifecycle(worker, gate, verification, new LspHovers(explanation));
      Launcher<LanguageClient> launcher =
          new LSPLauncher.Builder<LanguageClient>()
              .setLocalService(lifecycle)
              .setRemoteInterface(LanguageClient.class)
              .setInput(in)
              .setOutput(out)
              .setExecutorService(worker.reader())
              .setExceptionHandler(Server::error)
              .validateMessages(true)
              .create();
      lifecycle.connect(launcher.getRemoteProxy());
      launcher.startListening();
      // The reader has one thread, so this runs once the input has ended.
      worker.reader().execute(lifecycle::exit);
      return lifecycle.awaitExit();
    }
  }

  /** LSP4J's default methods for unimplemented requests throw this directly. */
  private static ResponseError error(Throwable thrown) {
    return thrown instanceof UnsupportedOperationException
        ? new ResponseError(ResponseErrorCode.MethodNotFound, "Myriad does not offer this.", null)
        : RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(thrown);
  }
}
