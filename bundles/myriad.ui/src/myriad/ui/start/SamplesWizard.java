package myriad.ui.start;

import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;

/** Creates a project of some samples. Its entry in plugin.xml names them, and gives its texts. */
public final class SamplesWizard extends Wizard implements INewWizard, IExecutableExtension {
  static final String NEW_PROJECT = "myriad.ui.newProject";
  static final String EXAMPLES = "myriad.ui.examples";

  private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("project");
  private IConfigurationElement entry;
  private SampleProject samples;

  @Override
  public void setInitializationData(IConfigurationElement element, String attribute, Object data) {
    entry = element;
    samples = SampleProject.valueOf(data.toString());
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New " + entry.getAttribute("name"));
    page.setTitle(entry.getAttribute("name"));
    page.setDescription(entry.getChildren("description")[0].getValue());
    page.setInitialProjectName(samples.usualName());
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    String name = page.getProjectName();
    IPath place = page.getLocationPath();
    Path folder = (page.useDefaults() ? place.append(name) : place).toPath();
    BasicNewProjectResourceWizard.updatePerspective(entry);
    return new WizardOperation<IFile>(
            getWindowTitle(), () -> samples.createProject(folder, name), Revealer::file)
        .run(getContainer());
  }
}
