package myriad.ui.drawing;

import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.source.Dialect;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;

/** Opens the built-in drawing of the selected file, or of the one in the active editor. */
public final class OpenDrawing extends AbstractHandler {
  /**
   * The file to draw.
   *
   * @param caret the offset in its text, which picks the drawing; -1 if there is none
   */
  public record Target(IFile file, int caret) {
    /** Finds the file of a command, or tells the user that there is none. */
    public static Optional<Target> of(ExecutionEvent event) {
      IEditorInput input = HandlerUtil.getActiveEditorInput(event);
      // The event's own selection does not follow the caret.
      int caret =
          HandlerUtil.getActivePart(event) instanceof ITextEditor editor
                  && editor.getSelectionProvider().getSelection() instanceof ITextSelection text
              ? text.getOffset()
              : -1;
      Object edited = input instanceof DrawingInput drawing ? drawing.file() : input;
      Optional<Target> target =
          Stream.of(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), edited)
              .map(each -> Adapters.adapt(each, IFile.class))
              .filter(
                  file ->
                      file != null
                          && file.getLocation() != null
                          && Dialect.ofFile(file.getName()).isPresent())
              .findFirst()
              .map(file -> new Target(file, caret));
      if (target.isEmpty()) {
        MessageDialog.openInformation(
            HandlerUtil.getActiveShell(event),
            "Open Drawing",
            "First open or select a .myr, .graph or .pvd file of a project.");
      }
      return target;
    }
  }

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    Target.of(event).ifPresent(target -> open(page, target));
    return null;
  }

  /** Opens the built-in editor, whichever handler the command has. */
  public static void open(IWorkbenchPage page, Target target) {
    try {
      if (page.openEditor(new DrawingInput(target.file()), DrawingEditor.ID)
          instanceof DrawingEditor editor) {
        editor.showAt(target.caret());
      }
    } catch (PartInitException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    }
  }
}
