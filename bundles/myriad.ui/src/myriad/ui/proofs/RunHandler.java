package myriad.ui.proofs;

import java.util.Optional;
import myriad.ui.builder.Proofs;
import myriad.ui.drawing.DrawingInput;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** Executes the {@link RunCommand} that a menu item names, for the file in the editor. */
public final class RunHandler extends AbstractHandler {
  private static final String COMMAND = "myriad.ui.run.command";

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
    IEditorInput input = HandlerUtil.getActiveEditorInput(event);
    Optional.ofNullable(
            input instanceof DrawingInput drawing
                ? drawing.file()
                : Adapters.adapt(input, IResource.class))
        .map(IResource::getLocation)
        .flatMap(location -> Proofs.get().of(location.toPath()))
        .ifPresentOrElse(
            proof ->
                RunCommand.valueOf(event.getParameter(COMMAND)).run(window.getActivePage(), proof),
            () ->
                MessageDialog.openInformation(
                    window.getShell(),
                    "Myriad",
                    "First open a file that a Myriad project verifies."));
    return null;
  }
}
