package myriad.engine.remote;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;

/** The child JVM's program: serves the requests on standard input until that is closed. */
final class Worker implements Verifier.Listener {
  private final Channel parent;
  private final Verifier verifier = new LocalVerifier();
  private final Executor runner = Executors.newSingleThreadExecutor();
  private final Map<Long, Cancellation> unfinished = new ConcurrentHashMap<>();

  private Worker(Channel parent) {
    this.parent = parent;
  }

  public static void main(String[] args) {
    // A stray print must not land among the replies.
    System.setOut(System.err);
    Worker worker = new Worker(new Channel(System.in, new FileOutputStream(FileDescriptor.out)));
    try {
      worker.serve();
    } catch (IOException parentGone) {
      System.exit(0);
    }
  }

  /** Reads during a run too, to hear of a cancel or of the parent's death. */
  private void serve() throws IOException {
    while (true) {
      WorkerRequest request = parent.receive(WorkerRequest.class);
      if (request instanceof WorkerRequest.Verify verify) {
        start(verify);
      } else if (request instanceof WorkerRequest.Cancel cancel) {
        unfinished.getOrDefault(cancel.run(), new Cancellation()).request();
      }
    }
  }

  private void start(WorkerRequest.Verify request) {
    Cancellation cancellation = new Cancellation();
    unfinished.put(request.run(), cancellation);
    CompletableFuture.supplyAsync(
            () -> verifier.verify(request.task(), request.options(), this, cancellation), runner)
        .thenAccept(report -> reply(new Reply.Finished(report)))
        .whenComplete(
            (sent, failure) -> {
              unfinished.remove(request.run());
              if (failure != null) {
                reply(new Reply.Failed(failure.getCause().toString()));
              }
            });
  }

  @Override
  public void progress(int done, int total) {
    reply(new Reply.Progress(done, total));
  }

  @Override
  public void failed(Failure failure) {
    reply(new Reply.Found(failure));
  }

  @Override
  public void searching(Report soFar) {
    reply(new Reply.Searching(soFar));
  }

  @Override
  public void working(String news) {
    reply(new Reply.Working(news));
  }

  private void reply(Reply reply) {
    try {
      parent.send(reply);
    } catch (IOException e) {
      // Half a message may have gone out, so nothing more can be said on this channel.
      System.exit(1);
    }
  }
}
