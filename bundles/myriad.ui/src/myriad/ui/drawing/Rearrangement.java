package myriad.ui.drawing;

import java.util.function.Consumer;
import myriad.diagram.proof.Layout;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;

/** An undoable change of positions, in the same history as the text edits. */
final class Rearrangement extends AbstractOperation {
  private final Layout before;
  private final Layout after;
  private final Consumer<Layout> show;

  Rearrangement(String label, Layout before, Layout after, Consumer<Layout> show) {
    super(label);
    this.before = before;
    this.after = after;
    this.show = show;
  }

  @Override
  public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
    show.accept(after);
    return Status.OK_STATUS;
  }

  @Override
  public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
    return execute(monitor, info);
  }

  @Override
  public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
    show.accept(before);
    return Status.OK_STATUS;
  }
}
