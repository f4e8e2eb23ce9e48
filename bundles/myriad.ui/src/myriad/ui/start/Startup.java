package myriad.ui.start;

import java.nio.file.Path;
import myriad.ui.builder.Proofs;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Sets up the first window at start-up, and restores the markers of every project. */
public final class Startup implements IStartup {
  private static final String FOLDER_PROPERTY = "myriad.folder";

  @Override
  public void earlyStartup() {
    Display.getDefault().asyncExec(() -> SafeRunner.run(Startup::greet));
    Proofs.get().resume();
  }

  private static void greet() throws CoreException {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    IWorkbenchPage page = window.getActivePage();
    // In a user's own Eclipse, other perspectives are left alone.
    boolean isOurs =
        page.getPerspective() != null && page.getPerspective().getId().equals(Perspective.ID);
    if (isOurs) {
      FirstWindow.arrange(page);
    }
    String folder = System.getProperty(FOLDER_PROPERTY, "");
    if (!folder.isEmpty()) {
      StartAction.openFolder(window, Path.of(folder));
    }
    if (isOurs && page.getEditorReferences().length == 0) {
      Welcome.open(page);
    }
  }
}
