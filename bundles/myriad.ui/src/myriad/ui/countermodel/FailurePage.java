package myriad.ui.countermodel;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import myriad.diagram.picture.Tone;
import myriad.diagram.state.HistoryDrawing;
import myriad.ui.picture.Colours;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/**
 * The widgets for a failure or a simulated run: a headline over the picture, and beside it or below
 * it the tables.
 */
final class FailurePage {
  static final String OUT_OF_DATE = "Out of date: the sources have changed since.";
  private static final String GAP = "   ";

  /** From this ratio of width to height on, the tables stand beside the picture. */
  private static final double WIDE = 1.5;

  private final Composite control;
  private final StyledText headline;
  private final StyledText caption;
  private final PictureCanvas canvas;
  private final SashForm halves;
  private final SashForm tables;
  private final StepTable steps;
  private final Composite claim;
  private final PartTree parts;
  private final FormulaField formula;
  private final Listener keys;

  FailurePage(Composite parent, IntConsumer goTo, Consumer<StepCommand> move) {
    control = column(parent);
    headline = line(control);
    halves = new SashForm(control, SWT.HORIZONTAL);
    Composite stage = column(halves);
    caption = line(stage);
    caption.setFont(JFaceResources.getTextFont());
    canvas = new PictureCanvas(stage);
    tables = new SashForm(halves, SWT.VERTICAL);
    steps = new StepTable(tables, goTo);
    claim = column(tables);
    parts = new PartTree(claim);
    formula = new FormulaField(claim);
    halves.setWeights(60, 40);
    tables.setWeights(42, 58);
    GridDataFactory stretched = GridDataFactory.fillDefaults().grab(true, true);
    stretched.applyTo(halves);
    stretched.applyTo(canvas);
    stretched.applyTo(parts.control());
    control.addListener(SWT.Resize, event -> orient(control.getSize()));
    keys =
        event ->
            StepCommand.ofKey(event.keyCode | event.stateMask)
                .ifPresent(
                    wanted -> {
                      event.doit = false;
                      move.accept(wanted);
                    });
    canvas.addListener(SWT.KeyDown, keys);
    canvas.addListener(
        SWT.MouseDown,
        event ->
            canvas
                .elementAt(event.x, event.y)
                .ifPresent(it -> HistoryDrawing.stepOf(it).ifPresent(goTo)));
    steps.table().addListener(SWT.KeyDown, keys);
  }

  /** Lets the keys that step through a run work in another control too. */
  void takeKeysOf(Control other) {
    other.addListener(SWT.KeyDown, keys);
  }

  Control control() {
    return control;
  }

  PictureCanvas canvas() {
    return canvas;
  }

  /** Shows another failure. */
  void open(Walk walk) {

    tables.setMaximizedControl(walk.explanation().lastFrame() > 0 ? null : claim);
    steps.open(walk.explanation());
    canvas.show(walk.picture());
    describe(walk);
  }

  /** Shows another frame of the same failure. */
  void step(Walk walk) {
    canvas.replace(walk.picture());
    describe(walk);
  }

  /** Shows an execution that may have grown, at the same zoom. */
  void follow(Walk walk) {
    steps.open(walk.explanation());
    step(walk);
  }

  /** Sets the headline. A warning is highlighted, and dims the message. */
  void announce(String message, Tone tone, String remark, boolean isWarning) {
    if (headline.getText().equals(message + GAP + remark)) {
      return;
    }
    Colours colours = Colours.around(control);
    headline.setText(message + GAP + remark);
    StyleRange title =
        new StyleRange(
            0, message.length(), colours.ink(isWarning ? Tone.MUTED : tone), null, SWT.BOLD);
    StyleRange warning =
        new StyleRange(
            message.length() + GAP.length(),
            remark.length(),
            colours.ink(Tone.UNKNOWN),
            colours.tint(Tone.UNKNOWN),
            SWT.BOLD);
    headline.setStyleRanges(
        isWarning ? new StyleRange[] {title, warning} : new StyleRange[] {title});
    headline.requestLayout();
  }

  private void describe(Walk walk) {
    caption.setText(walk.explanation().caption(walk.index()));
    caption.requestLayout();
    steps.select(walk.index());
    parts.show(walk);
    formula.show(walk);
  }

  private void orient(Point size) {
    boolean wide = size.x > WIDE * size.y;
    halves.setOrientation(wide ? SWT.HORIZONTAL : SWT.VERTICAL);
    tables.setOrientation(wide || size.x < size.y ? SWT.VERTICAL : SWT.HORIZONTAL);
  }

  private static Composite column(Composite parent) {
    Composite column = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
    return column;
  }

  /** Text that wraps, and that can be copied. */
  static StyledText line(Composite parent) {
    StyledText text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP);
    text.setCaret(null);
    text.setMargins(8, 3, 8, 3);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(text);
    return text;
  }
}
