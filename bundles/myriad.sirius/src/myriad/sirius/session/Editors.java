package myriad.sirius.session;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import myriad.ui.drawing.OpenDrawing;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/**
 * Attaches a {@code SessionUpdater} to each session that has an editor, including editors that the
 * workbench restored.
 */
final class Editors implements IWindowListener, IPartListener2 {
  private final Map<IEditorPart, SiriusSession> sessions = new HashMap<>();
  private final Map<SiriusSession, SessionUpdater> followers = new HashMap<>();

  void watch() {
    PlatformUI.getWorkbench().addWindowListener(this);
    Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows()).forEach(this::windowOpened);
  }

  @Override
  public void windowOpened(IWorkbenchWindow window) {
    window.getPartService().addPartListener(this);
    Stream.of(window.getPages())
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .forEach(this::partOpened);
  }

  @Override
  public void partOpened(IWorkbenchPartReference reference) {
    if (reference.getPart(false) instanceof IEditorPart editor && !sessions.containsKey(editor)) {
      SiriusSession.of(editor).ifPresent(session -> adopt(editor, session));
    }
  }

  private void adopt(IEditorPart editor, SiriusSession session) {
    sessions.put(editor, session);
    followers.computeIfAbsent(session, SessionUpdater::new).link(editor);
    if (session.file().sheet().whyReadOnly().isPresent()) {
      // Restored over a syntax error, it has dropped shapes whose positions a save would lose.
      IWorkbenchPage page = editor.getSite().getPage();
      OpenDrawing.Target target = new OpenDrawing.Target(session.file().file(), -1);
      page.getWorkbenchWindow()
          .getShell()
          .getDisplay()
          .asyncExec(
              () -> {
                page.closeEditor(editor, false);
                OpenDrawing.open(page, target);
              });
    }
  }

  @Override
  public void partClosed(IWorkbenchPartReference reference) {
    SiriusSession session = sessions.remove(reference.getPart(false));
    if (session != null && !sessions.containsValue(session)) {
      followers.remove(session).stop();
      PlatformUI.getWorkbench().getDisplay().asyncExec(session::closeIfUnused);
    }
  }

  @Override
  public void windowActivated(IWorkbenchWindow window) {}

  @Override
  public void windowDeactivated(IWorkbenchWindow window) {}

  @Override
  public void windowClosed(IWorkbenchWindow window) {}
}
