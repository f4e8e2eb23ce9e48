package myriad.ui.start;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.AccessDeniedException;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/**
 * A wizard's file operation, which runs off the UI thread and then shows its result.
 *
 * @param title what the user asked for
 */
record WizardOperation<T>(String title, Callable<T> work, Ending<T> ending) {

  /** Shows a result. */
  interface Ending<T> {
    void show(IWorkbenchPage page, T result) throws CoreException;
  }

  /** Returns whether it succeeded. If not, the user has been told why. */
  boolean run(IRunnableContext context) {
    IWorkbenchPage page = PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
    AtomicReference<T> result = new AtomicReference<>();
    try {
      context.run(true, false, monitor -> result.set(perform(monitor)));
      ending.show(page, result.get());
      return true;
    } catch (InvocationTargetException e) {
      complain(e.getCause());
    } catch (CoreException e) {
      complain(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return false;
  }

  private T perform(IProgressMonitor monitor) throws InvocationTargetException {
    monitor.beginTask(title, IProgressMonitor.UNKNOWN);
    try {
      return work.call();
    } catch (Exception e) {
      throw new InvocationTargetException(e);
    }
  }

  private void complain(Throwable cause) {
    ErrorDialog.openError(Display.getCurrent().getActiveShell(), title, null, statusOf(cause));
  }

  private static IStatus statusOf(Throwable cause) {
    if (cause instanceof AccessDeniedException denied) {
      return Status.error("There is no permission to write " + denied.getFile() + ".");
    }
    return cause instanceof CoreException known
        ? known.getStatus()
        : Status.error(cause.toString());
  }
}
