package myriad.ui.drawing;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Sketch;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A part's form, on the canvas beside it. Enter commits it, and Escape cancels. */
final class Popover {
  private static final int WIDTH = 400;
  private static final int GAP = 8;

  private record Open(Composite frame, Sketch sketch, BooleanSupplier commit, Runnable onCancel) {}

  private final PictureCanvas canvas;
  private final DrawingState state;
  private Optional<Open> open = Optional.empty();

  Popover(PictureCanvas canvas, DrawingState state) {
    this.canvas = canvas;
    this.state = state;
    state.observe(
        () ->
            open.filter(it -> !it.sketch().equals(state.sketch())).ifPresent(outdated -> close()));
  }

  /**
   * Shows the fields of a prompt.
   *
   * @param commit gets their texts and their operations, and returns whether it has applied them
   */
  void open(Prompt prompt, Bounds beside, BiPredicate<List<String>, List<Operation>> commit) {
    close();
    canvas.holdStill();
    Composite frame = new Composite(canvas, SWT.BORDER);
    frame.setLayout(new FillLayout());
    PromptForm form = new PromptForm(frame, prompt, state.sheet(), state.sketch().name());
    open =
        Optional.of(
            new Open(
                frame,
                state.sketch(),
                () -> commit.test(form.texts(), form.operations()),
                () -> {}));
    form.onKeys(this::finish, this::cancel);
    frame.setSize(
        frame.computeSize(Math.min(WIDTH, canvas.getClientArea().width - 2 * GAP), SWT.DEFAULT));
    place(frame, beside);
    form.setFocus();
  }

  /** Commits what is typed, if anything. If that is rejected, it stays open and returns false. */
  boolean finish() {
    boolean done = open.map(it -> it.commit().getAsBoolean()).orElse(true);
    if (done) {
      close();
    }
    return done;
  }

  /** Sets what Escape has to undo, besides closing the form. */
  void onCancel(Runnable action) {
    open = open.map(it -> new Open(it.frame(), it.sketch(), it.commit(), action));
  }

  private void cancel() {
    Optional<Open> cancelled = open;
    close();
    cancelled.ifPresent(it -> it.onCancel().run());
    state.complain("");
  }

  private void close() {
    open.ifPresent(
        it -> {
          open = Optional.empty();
          Control focus = canvas.getDisplay().getFocusControl();
          boolean hadFocus = focus != null && focus.getParent().getParent() == it.frame();
          it.frame().dispose();
          if (hadFocus) {
            canvas.forceFocus();
          }
        });
  }

  /** Below the part if there is room, and otherwise above it. */
  private void place(Composite frame, Bounds part) {
    Rectangle area = canvas.getClientArea();
    Rectangle size = frame.getBounds();
    Point top = canvas.pixelAt(new Point(part.x(), part.y()));
    double below = canvas.pixelAt(new Point(part.x(), part.bottom())).y() + GAP;
    double y = below + size.height <= area.height ? below : top.y() - GAP - size.height;
    frame.setLocation(
        (int) Math.max(0, Math.min(top.x(), area.width - size.width)),
        (int) Math.max(0, Math.min(y, area.height - size.height)));
  }
}
