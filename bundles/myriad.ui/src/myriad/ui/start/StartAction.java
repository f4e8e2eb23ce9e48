package myriad.ui.start;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import myriad.ui.builder.FolderProject;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.wizards.IWizardRegistry;
import org.osgi.framework.FrameworkUtil;

/** The actions for getting started, which the welcome page and the menus offer. */
enum StartAction {
  EXAMPLES(
      "Open the examples",
      "Locks, lists and protocols with their proofs. Those in the folder broken fail, once you open them."),
  NEW_PROJECT("Create a project", "It starts with a small proof, ready to change."),
  FOLDER("Open a folder", "Its .myr files are verified where they lie."),
  LEAP(
      "Import a LEAP folder", "Its run scripts or its file names say which files belong together."),
  TUTORIAL("Read the tutorial", "From a race in a stack to its proof. It opens in your browser."),
  LANGUAGE("Look up the language", "Programs, claims and operators.");

  private final String title;
  private final String explanation;

  StartAction(String title, String explanation) {
    this.title = title;
    this.explanation = explanation;
  }

  String title() {
    return title;
  }

  String explanation() {
    return explanation;
  }

  void take(IWorkbenchWindow window) throws CoreException {
    switch (this) {
      case EXAMPLES -> openExamples(window);
      case NEW_PROJECT ->
          openWizard(
              window, window.getWorkbench().getNewWizardRegistry(), SamplesWizard.NEW_PROJECT);
      case FOLDER ->
          new DirectoryDialog(window.getShell())
              .openDialog()
              .ifPresent(folder -> openFolder(window, Path.of(folder)));
      case LEAP ->
          openWizard(window, window.getWorkbench().getImportWizardRegistry(), LeapImportWizard.ID);
      case TUTORIAL, LANGUAGE -> openManual(window);
    }
  }

  private void openExamples(IWorkbenchWindow window) {
    String name = SampleProject.EXAMPLES.usualName();
    Path folder = ResourcesPlugin.getWorkspace().getRoot().getLocation().append(name).toPath();
    new WizardOperation<IFile>(
            title, () -> SampleProject.EXAMPLES.createProject(folder, name), Revealer::file)
        .run(window);
  }

  /** The pages link to each other, so all are unpacked. */
  private void openManual(IWorkbenchWindow window) throws CoreException {
    try {
      Path manual =
          Path.of(
              URIUtil.toURI(
                  FileLocator.toFileURL(
                      FrameworkUtil.getBundle(StartAction.class).getEntry("manual/"))));
      window
          .getWorkbench()
          .getBrowserSupport()
          .getExternalBrowser()
          .openURL(
              manual.resolve("docs/" + name().toLowerCase(Locale.ROOT) + ".html").toUri().toURL());
    } catch (IOException | URISyntaxException e) {
      throw new CoreException(Status.error("Cannot unpack the manual.", e));
    }
  }

  static void openFolder(IWorkbenchWindow window, Path folder) {
    new WizardOperation<IProject>(FOLDER.title, () -> FolderProject.open(folder), Revealer::project)
        .run(window);
  }

  private static void openWizard(IWorkbenchWindow window, IWizardRegistry wizards, String id)
      throws CoreException {
    IWorkbenchWizard wizard = wizards.findWizard(id).createWizard();
    wizard.init(
        window.getWorkbench(),
        window.getSelectionService().getSelection(IPageLayout.ID_PROJECT_EXPLORER)
                instanceof IStructuredSelection selection
            ? selection
            : StructuredSelection.EMPTY);
    new WizardDialog(window.getShell(), wizard).open();
  }
}
