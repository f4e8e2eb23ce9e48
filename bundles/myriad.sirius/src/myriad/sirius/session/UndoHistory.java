package myriad.sirius.session;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;

/**
 * Keeps Undo and Redo working when the proofs add or remove shapes. Sirius's operations replay list
 * changes by index, which is then stale, so they are replaced by operations that restore a state.
 *
 * @param <S> a state, which has to be a value
 */
public final class UndoHistory<S> {
  private final IOperationHistory history;
  private final IUndoContext context;
  private final Supplier<S> present;
  private final Consumer<S> restore;

  /** The state that each of Sirius's operations leads to when it is next undone or redone. */
  private final Map<IUndoableOperation, S> goals = Collections.synchronizedMap(new WeakHashMap<>());

  public UndoHistory(
      IOperationHistory history, IUndoContext context, Supplier<S> present, Consumer<S> restore) {
    this.history = history;
    this.context = context;
    this.present = present;
    this.restore = restore;
  }

  /** Must be called before each operation is executed, undone or redone. */
  public void hear(OperationHistoryEvent event) {
    int type = event.getEventType();
    // An operation may get its undo context only when it is done.
    if (type == OperationHistoryEvent.ABOUT_TO_EXECUTE
        || (type == OperationHistoryEvent.ABOUT_TO_UNDO
                || type == OperationHistoryEvent.ABOUT_TO_REDO)
            && event.getOperation().hasContext(context)) {
      goals.put(event.getOperation(), present.get());
    }
  }

  /**
   * Replaces Sirius's operations. Those that did not change the state are dropped.
   *
   * @param state the state after the latest operation
   */
  public void takeOver(S state) {
    takeOver(history.getUndoHistory(context), state);
    takeOver(history.getRedoHistory(context), state);
  }

  private void takeOver(IUndoableOperation[] steps, S state) {
    S from = state;
    for (int i = steps.length - 1; i >= 0 && !(steps[i] instanceof UndoHistory<?>.Step); i--) {
      S goal = goals.getOrDefault(steps[i], from);
      history.replaceOperation(
          steps[i],
          goal.equals(from)
              ? new IUndoableOperation[0]
              : new IUndoableOperation[] {new Step(steps[i].getLabel(), goal)});
      from = goal;
    }
  }

  /** Undo and Redo both exchange the present state for the other one. */
  private final class Step extends AbstractOperation {
    private S other;

    Step(String label, S other) {
      super(label);
      this.other = other;
      addContext(context);
    }

    @Override
    public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
      S state = present.get();
      takeOver(state);
      restore.accept(other);
      other = state;
      return Status.OK_STATUS;
    }

    @Override
    public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
      return execute(monitor, info);
    }

    @Override
    public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
      return execute(monitor, info);
    }
  }
}
