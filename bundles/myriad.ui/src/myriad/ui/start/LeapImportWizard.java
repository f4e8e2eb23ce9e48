package myriad.ui.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import myriad.lang.ide.leap.RunFile;
import myriad.ui.builder.FolderProject;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;

/** Adds a .myr file for each run in a folder of LEAP's files, and opens the folder as a project. */
public final class LeapImportWizard extends Wizard implements IImportWizard {
  static final String ID = "myriad.ui.importLeap";

  private LeapImportPage page;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Import LEAP Folder");
    IResource selected = Adapters.adapt(selection.getFirstElement(), IResource.class);
    boolean isFolder =
        selected != null && selected.getType() != IResource.FILE && selected.getLocation() != null;
    page = new LeapImportPage(isFolder ? selected.getLocation().toOSString() : "");
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    Path folder = page.folder();
    List<RunFile> files = page.chosen();
    boolean isDone =
        new WizardOperation<IProject>(
                getWindowTitle(), () -> write(folder, files), Revealer::project)
            .run(getContainer());
    if (!isDone) {
      // Some of the files may be there now.
      page.search();
    }
    return isDone;
  }

  private static IProject write(Path folder, List<RunFile> files)
      throws IOException, CoreException {
    for (RunFile file : files) {
      file.write();
    }
    return FolderProject.containing(folder);
  }
}
