package myriad.sirius.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sketch;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.tools.PromptDialog;
import myriad.ui.builder.Sources;
import myriad.ui.drawing.OpenDrawing;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.statushandlers.StatusManager;

/** Overrides the handler of the command that opens a drawing, if Sirius is installed. */
public final class OpenHandler extends AbstractHandler {
  private static final String NEW = "New diagram…";

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    Optional<OpenDrawing.Target> target = OpenDrawing.Target.of(event);
    if (target.isEmpty()) {
      return null;
    }
    Sheet sheet = Sources.get().sheet(target.get().file().getLocation().toPath());
    if (sheet.whyReadOnly().isPresent() || sheet.sketches().isEmpty()) {
      // Sirius would drop the positions of all that cannot be read. The built-in editor explains.
      return new OpenDrawing().execute(event);
    }
    Optional<String> name =
        sheet
            .sketchAt(target.get().caret())
            .map(Sketch::name)
            .or(() -> choose(HandlerUtil.getActiveShell(event), sheet));
    try {
      if (name.isPresent()) {
        open(SiriusSession.open(target.get().file()), name.get());
      }
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    }
    return null;
  }

  private static Optional<String> choose(Shell shell, Sheet sheet) {
    List<String> names = new ArrayList<>(sheet.sketches().stream().map(Sketch::name).toList());
    if (!sheet.propertiesWithoutDiagram().isEmpty()) {
      names.add(NEW);
    }
    if (names.size() == 1) {
      return Optional.of(names.get(0));
    }
    ElementListSelectionDialog dialog = new ElementListSelectionDialog(shell, new LabelProvider());
    dialog.setTitle("Open Drawing");
    dialog.setMessage("Choose the proof graph or a diagram:");
    dialog.setElements(names.toArray());
    dialog.setHelpAvailable(false);
    dialog.open();
    return Optional.ofNullable((String) dialog.getFirstResult());
  }

  private static void open(SiriusSession session, String name) {
    DrawnFile file = session.file();
    List<EObject> before = file.drawings();
    ShapePlacement placement = new ShapePlacement(session);
    placement.remember();
    if (name.equals(NEW)) {
      session.change(
          () -> PromptDialog.ask("New Diagram", file, "", Prompt.newDiagram(file.sheet())));
      session.forgetHistory();
    }
    Optional<EObject> drawing =
        name.equals(NEW)
            ? file.drawings().stream().filter(each -> !before.contains(each)).findFirst()
            : file.drawing(name);
    session.change(
        () -> {
          drawing.filter(it -> session.diagramOf(it).isEmpty()).ifPresent(session::addDiagram);
          session.refresh();
        });
    placement.placeNewShapes();
    session.saveLayout();
    drawing.flatMap(session::diagramOf).ifPresentOrElse(session::show, session::closeIfUnused);
  }
}
