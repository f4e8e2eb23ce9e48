package myriad.ui.editor;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for the new name. */
final class RenameWizard extends RefactoringWizard {
  private final RenameRefactoring rename;

  RenameWizard(RenameRefactoring rename) {
    super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
    this.rename = rename;
    setDefaultPageTitle(rename.getName());
  }

  void open(Shell parent) {
    try {
      new RefactoringWizardOpenOperation(this).run(parent, rename.getName());
    } catch (InterruptedException cancelled) {
      // That is how the platform reports that the user cancelled.
    }
  }

  @Override
  protected void addUserInputPages() {
    addPage(new NamePage());
  }

  private final class NamePage extends UserInputWizardPage {
    NamePage() {
      super("name");
    }

    @Override
    public void createControl(Composite parent) {
      Composite page = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
      new Label(page, SWT.NONE).setText("New &name:");
      Text name = new Text(page, SWT.BORDER);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
      name.setText(rename.oldName());
      name.selectAll();
      name.addModifyListener(
          event -> {
            String typed = name.getText().strip();
            rename.setNewName(typed);
            setPageComplete(!typed.isEmpty() && !typed.equals(rename.oldName()));
          });
      setPageComplete(false);
      Dialog.applyDialogFont(page);
      setControl(page);
    }
  }
}
