package myriad.engine.remote;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import myriad.engine.Verifier.Listener;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;

/** One run in a child. A child that does not finish it, for whatever reason, is stopped. */
final class RemoteRun {
  /** How long the child may go on past its budget, or after a cancel. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private final ChildJvm child;
  private final WorkerRequest.Verify request;

  /** Completes exceptionally if the child overruns. */
  private final CompletableFuture<Void> ended = new CompletableFuture<>();

  RemoteRun(ChildJvm child, WorkerRequest.Verify request) {
    this.child = child;
    this.request = request;
  }

  Report perform(Listener listener, Cancellation cancellation) {
    ended.exceptionallyAsync(
        overrun -> {
          child.stop();
          return null;
        });
    endWithin(request.options().budget().plus(GRACE));
    try {
      child.channel().send(request);
      cancellation.onRequest(this::cancel);
      return awaitReport(listener);
    } catch (IOException e) {
      child.stop();
      throw new RemoteFailureException(causeOfDeath(), e);
    } catch (RuntimeException e) {
      // The rest of its replies would be taken for those of the next run.
      child.stop();
      throw e;
    } finally {
      if (!ended.complete(null)) {
        child.stop();
      }
    }
  }

  private Report awaitReport(Listener listener) throws IOException {
    while (true) {
      Reply reply = child.channel().receive(Reply.class);
      if (reply instanceof Reply.Finished finished) {
        return finished.report();
      } else if (reply instanceof Reply.Failed failed) {
        throw new RemoteFailureException("the solver process failed: " + failed.reason());
      } else if (reply instanceof Reply.Found found) {
        listener.failed(found.failure());
      } else if (reply instanceof Reply.Searching searching) {
        listener.searching(searching.soFar());
      } else if (reply instanceof Reply.Working working) {
        listener.working(working.news());
      } else if (reply instanceof Reply.Progress progress) {
        listener.progress(progress.done(), progress.total());
      }
    }
  }

  private void cancel() {
    if (ended.isDone()) {
      return;
    }
    endWithin(GRACE);
    try {
      child.channel().send(new WorkerRequest.Cancel(request.run()));
    } catch (IOException childGone) {
      // The thread that awaits the report says so.
    }
  }

  private void endWithin(Duration time) {
    ended.orTimeout(time.toMillis(), TimeUnit.MILLISECONDS);
  }

  private String causeOfDeath() {
    return ended.isCompletedExceptionally()
        ? "the solver process did not stop in time and was killed"
        : "the solver process ended unexpectedly, with status " + child.process().exitValue();
  }
}
