package myriad.ui.builder;

import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import myriad.engine.Verifier;
import myriad.engine.remote.RemoteFailureException;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Verifies proofs in the background, one at a time, the last saved first. */
public final class VerificationJob extends Job {
  /** The family of this job, for those who wait until the markers are complete. */
  public static final Object FAMILY = VerificationJob.class;

  private final Verifier verifier;
  private final Deque<Proof> waiting = new ConcurrentLinkedDeque<>();
  private volatile Cancellation running = new Cancellation();
  private volatile boolean shuttingDown;

  VerificationJob(Verifier verifier) {
    super("Verifying");
    this.verifier = verifier;
  }

  /** Interrupts the proof that is running. Unless that is retired, it starts again afterwards. */
  void verifyNext(List<Proof> proofs) {
    for (int i = proofs.size() - 1; i >= 0; i--) {
      waiting.addFirst(proofs.get(i));
    }
    if (!proofs.isEmpty()) {
      running.request();
      schedule();
    }
  }

  void shutDown() throws InterruptedException {
    shuttingDown = true;
    cancel();
    verifier.close();
    join();
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    while (!shuttingDown) {
      // Published before a proof is chosen, so that no newer proof can miss it.
      running = new Cancellation();
      Proof proof = waiting.peekFirst();
      if (proof == null) {
        break;
      }
      Optional<Task> task = proof.run().task();
      if (proof.isRetired() || task.isEmpty() || settle(proof, task.get(), monitor)) {
        waiting.remove(proof);
      }
    }
    return Status.OK_STATUS;
  }

  /** Marks the outcome of a proof. The answer is false if it was interrupted first. */
  private boolean settle(Proof proof, Task task, IProgressMonitor monitor) {
    if (monitor.isCanceled()) {
      proof.mark(List.of(Problem.unverified(task, "the run was cancelled")));
      return true;
    }
    monitor.subTask(proof.run().main().getFileName().toString());
    Cancellation cancellation = running;
    List<Problem> problems = verify(proof, task, cancellation);
    if (cancellation.isRequested()) {
      return false;
    }
    proof.mark(problems);
    return true;
  }

  private List<Problem> verify(Proof proof, Task task, Cancellation cancellation) {
    Verifier.Listener markEarly =
        new Verifier.Listener() {
          @Override
          public void searching(Report soFar) {
            if (!cancellation.isRequested()) {
              proof.mark(Problem.of(soFar));
            }
          }
        };
    try {
      return Problem.of(verifier.verify(task, Options.defaults(), markEarly, cancellation));
    } catch (RemoteFailureException e) {
      return List.of(Problem.unverified(task, e.getMessage()));
    }
  }

  @Override
  protected void canceling() {
    running.request();
  }

  @Override
  public boolean belongsTo(Object family) {
    return family == FAMILY;
  }
}
