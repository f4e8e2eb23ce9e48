package myriad.sirius.tools;

import java.util.List;
import java.util.Optional;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.sirius.model.ModelElement;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Applies a tool's operations, or tells the user why they are rejected. */
final class Dialogs {
  private Dialogs() {}

  static void apply(ModelElement shape, List<? extends Operation> operations) {
    refusal(shape.file().apply(shape.sketch().name(), operations)).ifPresent(Dialogs::tell);
  }

  static Optional<String> refusal(EditOutcome outcome) {
    return outcome instanceof EditOutcome.Refused refused
        ? Optional.of(refused.reason())
        : Optional.empty();
  }

  static void tell(String message) {
    MessageDialog.openInformation(shell(), "Drawing Not Changed", message);
  }

  static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }
}
