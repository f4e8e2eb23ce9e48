package myriad.engine.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/**
 * Verifies in a child JVM, one run at a time. The child starts with the first run and stays warm.
 * If it dies, the next run starts another.
 */
public final class RemoteVerifier implements Verifier {
  private final List<Path> classPath;

  /** Held for a whole run. It is not this object's lock, so that a close need not wait. */
  private final Object turn = new Object();

  private long runs;
  private Optional<ChildJvm> child = Optional.empty();
  private boolean closed;

  /** Takes the class path of the child: the logic, the solver, the engine, Z3 and LogicNG. */
  public RemoteVerifier(List<Path> classPath) {
    this.classPath = List.copyOf(classPath);
  }

  /**
   * {@inheritDoc}
   *
   * @throws RemoteFailureException if the child fails, dies, or has to be killed
   */
  @Override
  public Report verify(Task task, Options options, Listener listener, Cancellation cancellation) {
    synchronized (turn) {
      runs++;
      WorkerRequest.Verify request = new WorkerRequest.Verify(runs, task, options);
      return new RemoteRun(liveChild(), request).perform(listener, cancellation);
    }
  }

  /** Starts the child ahead of the first run, which then finds the solver loaded. */
  public void warmUp() {
    try {
      liveChild();
    } catch (RemoteFailureException e) {
      // The first run tries again, and says what is wrong.
    }
  }

  private synchronized ChildJvm liveChild() {
    if (closed) {
      throw new RemoteFailureException("the verifier is closed");
    }
    if (child.filter(last -> last.process().isAlive()).isEmpty()) {
      child.ifPresent(ChildJvm::stop);
      try {
        child = Optional.of(ChildJvm.start(classPath));
      } catch (IOException e) {
        throw new RemoteFailureException("the solver process did not start: " + e.getMessage(), e);
      }
    }
    return child.orElseThrow();
  }

  /** Ends the child, and with it any run. */
  @Override
  public synchronized void close() {
    closed = true;
    child.ifPresent(ChildJvm::stop);
  }
}
