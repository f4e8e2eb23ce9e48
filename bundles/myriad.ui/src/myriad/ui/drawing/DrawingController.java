package myriad.ui.drawing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import myriad.lang.Diagnostic;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import myriad.ui.picture.PictureCanvas;
import myriad.ui.picture.PictureTools;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;

/**
 * Creates the controls of a drawing editor, and keeps its {@code DrawingState} in sync with the
 * text and the proofs.
 */
final class DrawingController {
  private final DrawingState state;
  private final PictureCanvas canvas;
  private final Popover popover;
  private final SelectionSync links;
  private final LatestTask<Sheet> reader;
  private final LatestTask<Map.Entry<Sheet, List<Diagnostic>>> checker;

  /** Whether a text has changed while this editor was hidden. */
  private boolean behind;

  DrawingController(Composite parent, IEditorSite site, DrawingState state) {
    this.state = state;
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    Composite all = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(all);
    Composite top = row(all);
    Composite line = row(all);
    Toolbox toolbox = new Toolbox(all, state, site.getActionBars().getStatusLineManager());
    GridDataFactory.fillDefaults().applyTo(toolbox.control());
    DrawingCanvas drawingCanvas = new DrawingCanvas(all, state);
    canvas = drawingCanvas.canvas();
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    popover = new Popover(canvas, state);
    links =
        new SelectionSync(site.getPage(), state, drawingCanvas, new SidePane(site.getPage(), sash));
    links.install();
    DrawingActions actions = new DrawingActions(state, drawingCanvas, popover);
    List<IAction> tools = new ArrayList<>(PictureTools.of(canvas, () -> state.sketch().name()));
    tools.add(new Legend(all, state).toggle());
    state.observe(new Header(top, actions, links, tools)::update);
    Runnable save = () -> site.getPage().saveEditor((IEditorPart) site.getPart(), false);
    state.observe(new Banner(line, actions, links, save)::update);
    listen(actions, toolbox, tools);
    reader = new LatestTask<>(canvas, this::show);
    checker = new LatestTask<>(canvas, found -> state.show(found.getKey(), found.getValue()));
    follow();
  }

  private static Composite row(Composite parent) {
    Composite row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(row);
    return row;
  }

  private void listen(DrawingActions actions, Toolbox toolbox, List<IAction> tools) {
    MouseHandler pointer = new MouseHandler(actions, toolbox, links);
    pointer.install();
    ContextActions choices = new ContextActions(actions, links);
    Runnable escape =
        () -> {
          pointer.cancel();
          toolbox.choose(Mode.SELECT);
          state.select(List.of());
        };
    canvas.addListener(SWT.KeyDown, new Keys(choices, escape)::press);
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(
        shown -> {
          choices.fill(shown, pointer.where());
          shown.add(new Separator());
          tools.forEach(shown::add);
        });
    canvas.setMenu(menu.createContextMenu(canvas));
  }

  private void follow() {
    Sources.get().onChange(canvas, this::changed);
    // A new proof may be due to a file that no editor has open.
    Proofs.get().onChange(canvas, this::changed);
    canvas.addListener(
        SWT.Paint,
        event -> {
          if (behind) {
            behind = false;
            LatestTask.deliver(canvas.getDisplay(), canvas, this::changed);
          }
        });
    canvas.addDisposeListener(event -> state.stopObserving());
    read();
  }

  private void changed() {
    behind = !canvas.isVisible();
    // Stale results are cleared at once, without waiting for the text to be parsed.
    if (!behind || state.checks().whole().standing() != Standing.OUT_OF_DATE) {
      state.update();
    }
    if (!behind) {
      read();
    }
  }

  private void read() {
    Path file = state.text().path();
    reader.ask(() -> Sources.get().sheet(file));
  }

  private void show(Sheet sheet) {
    state.show(sheet);
    checker.ask(() -> Map.entry(sheet, Sources.get().errors(sheet)));
  }

  void showAt(int caret) {
    state.show(state.sheet().withText(state.text().get()));
    links.showAt(caret);
  }

  /** Commits the open form, if any, and returns whether that succeeded. */
  boolean finishTyping() {
    return popover.finish();
  }

  void setFocus() {
    canvas.setFocus();
  }
}
