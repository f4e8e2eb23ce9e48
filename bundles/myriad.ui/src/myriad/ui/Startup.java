package myriad.ui;

import java.nio.file.Path;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.navigator.CommonNavigator;

/** Opens the folder that the launcher names, and brings back the markers of every project. */
public final class Startup implements IStartup {
  private static final String FOLDER_PROPERTY = "myriad.folder";

  /** The folders of the project, and their files. */
  private static final int LEVELS_SHOWN = 2;

  @Override
  public void earlyStartup() {
    Job.create("Opening Myriad projects", (ICoreRunnable) Startup::openProjects).schedule();
  }

  private static void openProjects(IProgressMonitor monitor) throws CoreException {
    String folder = System.getProperty(FOLDER_PROPERTY);
    if (folder != null) {
      IProject project = FolderProject.open(Path.of(folder));
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> reveal(project));
    }
    if (ResourcesPlugin.getWorkspace().isAutoBuilding()) {
      ResourcesPlugin.getWorkspace().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, monitor);
    }
  }

  private static void reveal(IProject project) {
    for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
      if (window.getActivePage().findView(IPageLayout.ID_PROJECT_EXPLORER)
          instanceof CommonNavigator explorer) {
        // The explorer hears of a new project only a little later.
        explorer.getCommonViewer().refresh();
        explorer.getCommonViewer().expandToLevel(project, LEVELS_SHOWN);
      }
    }
  }
}
