package myriad.ui.start;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** Executes the {@link StartAction} that a menu item names. Without one, it shows them all. */
public final class StartHandler extends AbstractHandler {
  private static final String WAY = "myriad.ui.start.way";

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
    String way = event.getParameter(WAY);
    try {
      if (way == null) {
        Welcome.open(window.getActivePage());
      } else {
        StartAction.valueOf(way).take(window);
      }
    } catch (CoreException e) {
      throw new ExecutionException(e.getMessage(), e);
    }
    return null;
  }
}
