package myriad.ui.builder;

import java.time.Duration;
import java.util.stream.Collectors;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Represents the pending proofs in the Progress view. Cancelling it cancels them. */
final class VerificationJob extends Job {
  private static final Duration REFRESH = Duration.ofMillis(100);

  private final ProofService service;
  private final Job marking;

  VerificationJob(ProofService service, Job marking) {
    super("Verifying");
    this.service = service;
    this.marking = marking;
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    try {
      do {
        if (monitor.isCanceled()) {
          service.cancel();
          return Status.CANCEL_STATUS;
        }
        monitor.subTask(pendingFiles());
      } while (!service.awaitIdle(REFRESH));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      // The last result may still be queued, and the job family must not end before it.
      marking.schedule();
    }
    return Status.OK_STATUS;
  }

  private String pendingFiles() {
    return service.proofs().stream()
        .filter(Proof::isPending)
        .map(proof -> proof.run().main().getFileName().toString())
        .collect(Collectors.joining(", "));
  }

  @Override
  public boolean belongsTo(Object family) {
    return family == Proofs.FAMILY;
  }
}
