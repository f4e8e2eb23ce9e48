package myriad.ui.drawing;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Runs tasks off the UI thread, and delivers only the result of the latest. */
public final class LatestTask<T> extends Job {
  private final Control owner;
  private final Display display;
  private final Consumer<T> onAnswer;
  private volatile Supplier<T> latest;

  public LatestTask(Control owner, Consumer<T> onAnswer) {
    super("Reading a drawing");
    this.owner = owner;
    this.display = owner.getDisplay();
    this.onAnswer = onAnswer;
    setSystem(true);
    setPriority(INTERACTIVE);
  }

  public void ask(Supplier<T> question) {
    latest = question;
    schedule();
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Supplier<T> question = latest;
    T answer = question.get();
    deliver(
        display,
        owner,
        () -> {
          if (question == latest) {
            onAnswer.accept(answer);
          }
        });
    return Status.OK_STATUS;
  }

  /** Runs something on the UI thread, unless a control is disposed by then. */
  static void deliver(Display display, Control owner, Runnable action) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!owner.isDisposed()) {
              action.run();
            }
          });
    }
  }
}
