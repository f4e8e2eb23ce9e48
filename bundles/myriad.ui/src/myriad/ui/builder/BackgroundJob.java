package myriad.ui.builder;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/**
 * A job for short work that must not block its caller, since it reads files or waits for a lock.
 */
final class BackgroundJob extends Job {
  private final Runnable work;

  BackgroundJob(String name, Runnable work) {
    super(name);
    this.work = work;
    setSystem(true);
    setPriority(INTERACTIVE);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    work.run();
    return Status.OK_STATUS;
  }

  @Override
  public boolean belongsTo(Object family) {
    return family == Proofs.FAMILY;
  }
}
