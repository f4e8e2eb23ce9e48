package myriad.ui.proofs;

import java.util.List;
import java.util.Optional;
import myriad.lang.ide.edit.Edit;
import myriad.ui.builder.Places;
import myriad.ui.editor.TextEdits;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.swt.widgets.Shell;

/** The refactoring that adds an inferred invariant to its file, with preview and undo. */
final class Addition extends Refactoring {
  private final List<Edit> edits;

  Addition(List<Edit> edits) {
    this.edits = edits;
  }

  void preview(Shell parent) {
    RefactoringWizard wizard =
        new RefactoringWizard(
            this,
            RefactoringWizard.WIZARD_BASED_USER_INTERFACE
                | RefactoringWizard.PREVIEW_EXPAND_FIRST_NODE) {
          @Override
          protected void addUserInputPages() {
            // There is nothing to ask, so the preview comes first.
          }
        };
    wizard.setDefaultPageTitle(getName());
    wizard.setWindowTitle(getName());
    try {
      new RefactoringWizardOpenOperation(wizard).run(parent, getName());
    } catch (InterruptedException cancelled) {
      // That is how the platform reports that the user cancelled.
    }
  }

  @Override
  public String getName() {
    return "Add Inferred Invariant";
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return file().isPresent()
        ? new RefactoringStatus()
        : RefactoringStatus.createFatalErrorStatus(edits.get(0).file() + " is in no project.");
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    TextFileChange change = new TextFileChange(getName(), file().orElseThrow());
    change.setEdit(TextEdits.byFile(edits).get(edits.get(0).file()));
    return change;
  }

  private Optional<IFile> file() {
    return Places.file(edits.get(0).file());
  }
}
