package myriad.ui.proofs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import myriad.cli.ReportPage;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.InferenceFixes;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.print.InferredSource;
import myriad.lang.source.Stems;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Simulations;
import myriad.ui.builder.Sources;
import myriad.ui.widgets.Tool;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** The commands on one run, from its editor or from its row in the Proofs view. */
enum RunCommand {
  VERIFY("Verify This File"),
  APPROACH("Method and Budget..."),
  SEARCH("Search Longer"),
  SIMULATE("Simulate"),
  INFERRED("Add Inferred Invariant..."),
  REPORT("Export Report...");

  private final String title;

  RunCommand(String title) {
    this.title = title;
  }

  IAction action(IWorkbenchPage page, Proof proof) {
    IAction action = new Tool(title, (ImageDescriptor) null, () -> run(page, proof));
    action.setEnabled(obstacle(proof).isEmpty());
    return action;
  }

  /** Why it cannot be done now, if it cannot. */
  private Optional<String> obstacle(Proof proof) {
    if (this != VERIFY && proof.run().task().isEmpty()) {
      return Optional.of("The saved text has errors.");
    } else if (this == REPORT && !(proof.stage() instanceof ProofStage.Done)) {
      return Optional.of("The run has no final result yet.");
    } else if ((this == INFERRED || this == REPORT)
        && proof.isOutOfDate(Sources.get()::newestText)) {
      return Optional.of(
          "The text has changed since it was verified. Save it, or choose Verify This File.");
    }
    return this == INFERRED && inferred(proof).isEmpty()
        ? Optional.of("Nothing was inferred that could be added.")
        : Optional.empty();
  }

  void run(IWorkbenchPage page, Proof proof) {
    Shell shell = page.getWorkbenchWindow().getShell();
    Path main = proof.run().main();
    Optional<String> obstacle = obstacle(proof);
    if (obstacle.isPresent()) {
      MessageDialog.openInformation(shell, title.replace("...", ""), obstacle.get());
      return;
    }
    switch (this) {
      case VERIFY -> Proofs.get().verify(main, UnaryOperator.identity());
      case APPROACH -> new ApproachDialog(shell, main, proof.approach()).open();
      case SEARCH -> Proofs.get().verify(main, it -> it.searching(true));
      case SIMULATE -> Simulations.get().start(page, proof);
      case INFERRED -> new Addition(inferred(proof)).preview(shell);
      case REPORT -> export(shell, proof);
    }
  }

  private static List<Edit> inferred(Proof proof) {
    return proof
        .report()
        .flatMap(it -> InferredSource.in(proof.run(), it))
        .map(InferenceFixes::edits)
        .orElse(List.of());
  }

  private static void export(Shell shell, Proof proof) {
    FileDialog dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText("Export Report");
    dialog.setFileName(Stems.of(proof.run().main()) + ".html");
    dialog.setFilterExtensions(new String[] {"*.html"});
    dialog.setOverwrite(true);
    dialog
        .openDialog()
        .ifPresent(
            file ->
                Job.create(
                        "Exporting the report",
                        monitor -> {
                          try {
                            Files.writeString(
                                Path.of(file),
                                ReportPage.of(proof.run(), proof.report().orElseThrow()));
                            return Status.OK_STATUS;
                          } catch (IOException e) {
                            return Status.error("Cannot write " + file, e);
                          }
                        })
                    .schedule());
  }
}
