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

/** Puts the controls of a drawing editor together, and keeps its board up with text and proofs. */
final class Studio {
  private final Board board;
  private final PictureCanvas canvas;
  private final Popover popover;
  private final Links links;
  private final Background<Sheet> reader;
  private final Background<Map.Entry<Sheet, List<Diagnostic>>> checker;

  /** Whether a text has changed while this editor was hidden. */
  private boolean behind;

  Studio(Composite parent, IEditorSite site, Board board) {
    this.board = board;
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    Composite all = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(all);
    Composite top = row(all);
    Composite line = row(all);
    Toolbox toolbox = new Toolbox(all, board, site.getActionBars().getStatusLineManager());
    GridDataFactory.fillDefaults().applyTo(toolbox.control());
    Easel easel = new Easel(all, board);
    canvas = easel.canvas();
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    popover = new Popover(canvas, board);
    links = new Links(site.getPage(), board, easel, new SidePane(site.getPage(), sash));
    links.install();
    Verbs verbs = new Verbs(board, easel, popover);
    List<IAction> tools = new ArrayList<>(PictureTools.of(canvas, () -> board.sketch().name()));
    tools.add(new Legend(all, board).toggle());
    board.observe(new Header(top, verbs, links, tools)::update);
    Runnable save = () -> site.getPage().saveEditor((IEditorPart) site.getPart(), false);
    board.observe(new Banner(line, verbs, links, save)::update);
    listen(verbs, toolbox, tools);
    reader = new Background<>(canvas, this::show);
    checker = new Background<>(canvas, found -> board.show(found.getKey(), found.getValue()));
    follow();
  }

  private static Composite row(Composite parent) {
    Composite row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(row);
    return row;
  }

  private void listen(Verbs verbs, Toolbox toolbox, List<IAction> tools) {
    Pointer pointer = new Pointer(verbs, toolbox, links);
    pointer.install();
    Choices choices = new Choices(verbs, links);
    Runnable escape =
        () -> {
          pointer.cancel();
          toolbox.choose(Mode.SELECT);
          board.select(List.of());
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
    // A new proof may come of a file that no editor has open.
    Proofs.get().onChange(canvas, this::changed);
    canvas.addListener(
        SWT.Paint,
        event -> {
          if (behind) {
            behind = false;
            Background.deliver(canvas.getDisplay(), canvas, this::changed);
          }
        });
    canvas.addDisposeListener(event -> board.stopObserving());
    read();
  }

  private void changed() {
    behind = !canvas.isVisible();
    // Results that no longer hold go at once, without waiting for the text to be read.
    if (!behind || board.checks().whole().standing() != Standing.OUT_OF_DATE) {
      board.update();
    }
    if (!behind) {
      read();
    }
  }

  private void read() {
    Path file = board.text().path();
    reader.ask(() -> Sources.get().sheet(file));
  }

  private void show(Sheet sheet) {
    board.show(sheet);
    checker.ask(() -> Map.entry(sheet, Sources.get().errors(sheet)));
  }

  void showAt(int caret) {
    board.show(board.sheet().withText(board.text().get()));
    links.showAt(caret);
  }

  /** Says whether the fields that are open, if any, could be applied. */
  boolean finishTyping() {
    return popover.finish();
  }

  void setFocus() {
    canvas.setFocus();
  }
}
