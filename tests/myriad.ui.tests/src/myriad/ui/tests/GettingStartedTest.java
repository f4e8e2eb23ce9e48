package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitVerification;
import static myriad.ui.tests.Workbench.page;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.result.Verdict;
import myriad.ui.builder.Proofs;
import myriad.ui.start.Startup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.wizards.IWizardRegistry;
import org.junit.jupiter.api.Test;

class GettingStartedTest extends InProject {
  private static final Path EXAMPLES = Path.of(System.getProperty("myriad.root"), "examples");

  private final IWorkbench workbench = PlatformUI.getWorkbench();
  private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();

  @Test
  void theFirstScreenWelcomesOrShowsTheShortestFileOfTheFolder() throws Exception {
    page().closeAllEditors(false);
    new Startup().earlyStartup();
    await(() -> page().getActiveEditor() != null);
    assertEquals("Welcome", page().getActiveEditor().getTitle());

    Files.writeString(folder.resolve("long.myr"), "// Nothing yet.");
    Files.writeString(folder.resolve("short.myr"), "//");
    System.setProperty("myriad.folder", folder.toString());
    try {
      new Startup().earlyStartup();
      await(() -> fileOnScreen() != null);
    } finally {
      System.clearProperty("myriad.folder");
    }
    assertEquals("short.myr", fileOnScreen().getName());
  }

  @Test
  void thePerspectiveHasItsViews() {
    page().resetPerspective();

    assertEquals(
        Set.of("Project Explorer", "Proofs", "Outline", "Problems", "Counter-Model", "Simulator"),
        Stream.of(page().getViewReferences())
            .map(IViewReference::getPartName)
            .collect(Collectors.toSet()));
  }

  @Test
  void theExamplesAreOneClickFromTheWelcomePageAndASecondKeepsEdits() throws Exception {
    workbench.getService(IHandlerService.class).executeCommand("myriad.ui.start", null);
    Form window = new Form(page().getWorkbenchWindow().getShell());

    window.follow("Open the examples");

    IFile ticket = fileOnScreen();
    assertEquals("ticket.myr", ticket.getName());
    Path copy = ticket.getProject().getLocation().toPath();
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      for (Path example : files.filter(file -> file.toString().endsWith(".myr")).toList()) {
        assertEquals(-1, Files.mismatch(example, copy.resolve(EXAMPLES.relativize(example))));
      }
    }

    Workbench.replaceAndSave(ticket, "global", "global // edited");
    window.follow("Open the examples");
    assertEquals(1, root.getProjects().length);
    assertTrue(Files.readString(ticket.getLocation().toPath()).contains("// edited"));
  }

  @Test
  void aNewProjectIsProvedAndBreaksAsItsCommentSays() throws Exception {
    Form wizard = open(workbench.getNewWizardRegistry(), "myriad.ui.newProject");
    wizard.field("Project name").setText("première");
    wizard.press("Use default location");
    wizard.field("Location").setText(folder.toString());

    wizard.press("Finish");

    IFile starter = fileOnScreen();
    assertEquals("première", starter.getProject().getName());
    assertEquals(folder, starter.getLocation().toPath().getParent());
    assertProved();
    Workbench.replaceAndSave(starter, "{ await ~held;", "{");
    awaitVerification();
    assertFalse(Workbench.markers(starter).isEmpty());
  }

  @Test
  void aNewFileIsVerifiedEvenInAPlainProject() throws Exception {
    IProject plain = root.getProject("plain");
    plain.create(null);
    plain.open(null);
    Form wizard = open(workbench.getNewWizardRegistry(), "myriad.ui.newFile", plain);
    wizard.field("File name").setText("gate");

    wizard.press("Finish");

    assertEquals(plain.getFile("gate.myr"), fileOnScreen());
    assertProved();
  }

  @Test
  void theImportShowsItsRunsFirstAndWritesOnlyTheChosenOnes() throws Exception {
    Files.writeString(folder.resolve("up.prg"), LEAP_PROGRAM);
    Files.writeString(folder.resolve("unwanted.prg"), LEAP_PROGRAM);
    Files.writeString(
        Files.createDirectory(folder.resolve("invs")).resolve("natural.inv"),
        "vars:\ninvariant [natural]:\n  count >= 0\n");
    Files.writeString(folder.resolve("run_counting.sh"), "PRG=up.prg\nINV_FOLDER=invs\n");
    Form wizard = open(workbench.getImportWizardRegistry(), "myriad.ui.importLeap");
    Table runs = wizard.all(Table.class).findFirst().orElseThrow();
    assertFalse(wizard.button("Finish").isEnabled());

    wizard.field("Folder").setText(folder.toString());
    await(() -> runs.getItemCount() > 0);

    assertEquals(
        List.of("counting.myr run_counting.sh", "unwanted.myr file names"),
        Stream.of(runs.getItems()).map(row -> row.getText(0) + " " + row.getText(1)).toList());
    assertFalse(Files.exists(folder.resolve("counting.myr")));

    runs.getItem(1).setChecked(false);
    wizard.press("Finish");

    assertEquals("counting.myr", fileOnScreen().getName());
    assertFalse(Files.exists(folder.resolve("unwanted.myr")));
    assertProved();
  }

  private Form open(IWizardRegistry wizards, String id, Object... selection) throws CoreException {
    IWorkbenchWizard wizard = wizards.findWizard(id).createWizard();
    wizard.init(workbench, new StructuredSelection(selection));
    WizardDialog dialog = new WizardDialog(page().getWorkbenchWindow().getShell(), wizard);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return new Form(dialog.getShell());
  }

  private static IFile fileOnScreen() {
    return ResourceUtil.getFile(page().getActiveEditor().getEditorInput());
  }

  private static void assertProved() throws Exception {
    awaitVerification();
    assertEquals(
        List.of(Verdict.PROVED),
        Proofs.get().all().stream().map(proof -> proof.report().orElseThrow().verdict()).toList());
  }
}
