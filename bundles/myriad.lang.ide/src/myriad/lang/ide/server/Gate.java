package myriad.lang.ide.server;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Passes messages to the session only between {@code initialize} and {@code shutdown}. */
final class Gate {
  private final SerialExecutor worker;
  private Optional<Session> session = Optional.empty();
  private boolean shutDown;

  Gate(SerialExecutor worker) {
    this.worker = worker;
  }

  static ResponseErrorException refusal(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  void open(Supplier<Session> start) {
    if (session.isPresent() || shutDown) {
      throw refusal(ResponseErrorCode.InvalidRequest, "The server was initialized before.");
    }
    session = Optional.of(start.get());
  }

  void shut() {
    session = Optional.empty();
    shutDown = true;
  }

  boolean isShut() {
    return shutDown;
  }

  <T> CompletableFuture<T> ask(Function<Session, T> question) {
    return worker.answer(() -> question.apply(session.orElseThrow(this::closed)));
  }

  void tell(Consumer<Session> news) {
    worker.execute(() -> session.ifPresent(news));
  }

  /** Delivers a notification after a delay, unless it is cancelled first. */
  Future<?> tellAfter(Duration delay, Consumer<Session> news) {
    return worker.after(delay, () -> session.ifPresent(news));
  }

  private ResponseErrorException closed() {
    return shutDown
        ? refusal(ResponseErrorCode.InvalidRequest, "The server was shut down.")
        : refusal(ResponseErrorCode.ServerNotInitialized, "Send 'initialize' first.");
  }
}
