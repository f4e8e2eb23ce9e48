package myriad.sirius.session;

import java.nio.file.Path;
import java.util.Map;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.Sheet;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.Mistakes;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import myriad.ui.drawing.LatestTask;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistoryListener;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;

/** Keeps the diagrams of a Sirius session in sync with the text and the proofs. */
final class SessionUpdater {
  private static final int RETRY_MILLIS = 200;

  /** What Undo restores once the proofs have changed the shapes. */
  private record State(DrawnFile.Draft draft, Map<String, Point> corners) {}

  private final SiriusSession session;
  private final DrawnFile file;
  private final ShapePlacement placement;
  private final UndoHistory<State> steps;

  /**
   * A hidden widget that scopes the listeners: the workbench's observers last as long as a widget
   * does.
   */
  private final Shell life = new Shell(Display.getCurrent());

  private final LatestTask<Sheet> reader = new LatestTask<>(life, this::follow);
  private final LatestTask<Mistakes> checker = new LatestTask<>(life, this::pointOut);

  /** A restored editor starts with the colours in its layout file, which may no longer hold. */
  private boolean refreshed;

  /** Where the shapes were when the labels were last moved off each other. */
  private Map<String, Point> tidied = Map.of();

  SessionUpdater(SiriusSession session) {
    this.session = session;
    this.file = session.file();
    this.placement = new ShapePlacement(session);
    Sources.get().onChange(life, this::read);
    Proofs.get().onChange(life, this::read);
    // Not every tool uses the session's command stack, but all reach the operation history.
    IOperationHistory history = OperationHistoryFactory.getOperationHistory();
    this.steps = new UndoHistory<>(history, session.undoContext(), this::state, this::restore);
    IOperationHistoryListener listener =
        event -> {
          // Operations on other threads are not the user's, and the model must not be read there.
          if (Display.getCurrent() != null && session.isOpen()) {
            steps.hear(event);
          }
          Display.getDefault().asyncExec(this::read);
        };
    history.addOperationHistoryListener(listener);
    life.addDisposeListener(event -> history.removeOperationHistoryListener(listener));
    read();
  }

  void link(IEditorPart editor) {
    Selections selections = new Selections(editor.getSite().getPage(), file);
    selections.page().addPostSelectionListener(selections);
    life.addDisposeListener(event -> selections.page().removePostSelectionListener(selections));
    Proofs.get().watch(file.sheet().file());
  }

  void stop() {
    life.dispose();
  }

  private void read() {
    if (!life.isDisposed()) {
      Path path = file.sheet().file();
      reader.ask(() -> Sources.get().sheet(path));
    }
  }

  private void follow(Sheet now) {
    if (Sources.get().textOf(now.file()).orElse(now.text()).equals(now.text())) {
      update(() -> file.follow(now));
      Sheet drawn = file.sheet();
      checker.ask(() -> Mistakes.of(drawn));
    }
  }

  private void pointOut(Mistakes found) {
    update(() -> file.pointOut(found));
  }

  private State state() {
    return new State(file.draft(), placement.corners());
  }

  private void restore(State state) {
    session.change(
        () -> {
          file.restore(state.draft());
          session.refresh();
        });
    placement.placeNewShapes(state.corners());
  }

  private void update(Runnable step) {
    if (session.isOpen() && session.isBusy()) {
      life.getDisplay().timerExec(RETRY_MILLIS, this::read);
    } else if (session.isOpen()) {
      placement.remember();
      State before = state();
      ModelChanges changes = new ModelChanges();
      session.change(
          () -> {
            changes.record(file, step);
            if (changes.any() || !refreshed) {
              session.refresh();
              refreshed = true;
            }
          });
      if (changes.any() || !before.corners().equals(tidied)) {
        placement.placeNewShapes();
        tidied = placement.corners();
      }
      if (changes.inText()) {
        session.forgetHistory();
      } else if (changes.inShapes()) {
        steps.takeOver(before);
      }
      session.saveLayout();
    }
  }
}
