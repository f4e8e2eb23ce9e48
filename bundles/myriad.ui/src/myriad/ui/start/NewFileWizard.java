package myriad.ui.start;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import myriad.ui.builder.MyriadNature;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;

/** Adds a .myr file with a small proof, and has its project verified from then on. */
public final class NewFileWizard extends Wizard implements INewWizard {
  static final String ID = "myriad.ui.newFile";

  private WizardNewFileCreationPage page;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New Myriad File");
    page =
        new WizardNewFileCreationPage("file", selection) {
          @Override
          protected InputStream getInitialContents() {
            try {
              return SampleProject.STARTER.firstText();
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };
    page.setTitle("Myriad File");
    page.setDescription("Create a .myr file that holds a small proof to start from.");
    page.setFileExtension("myr");
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    // Without a file, the page has told the user why.
    IFile file = page.createNewFile();
    return file != null
        && new WizardOperation<IFile>(getWindowTitle(), () -> verified(file), Revealer::file)
            .run(getContainer());
  }

  private static IFile verified(IFile file) throws CoreException {
    MyriadNature.addTo(file.getProject());
    return file;
  }
}
