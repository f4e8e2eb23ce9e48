package myriad.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.engine.display.ShownState;
import myriad.engine.system.Span;
import myriad.lang.ide.proof.Mark;
import myriad.ui.builder.Simulations;
import myriad.ui.picture.Colours;
import myriad.ui.widgets.Icons;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.source.AbstractRulerColumn;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.ILineRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The ruler column with the number and the proof status of each statement. */
public final class Margin extends AbstractRulerColumn {
  private static final int SIGN = 16;
  private static final int GAP = 3;
  private static final int BADGE = 13;
  private static final int MOST_BADGES = 4;

  private final EditedFile edited;
  private Optional<Analysis> numbered = Optional.empty();
  private Signs signs = Signs.NONE;
  private ThreadMarks threadMarks = ThreadMarks.NONE;

  Margin(EditedFile edited) {
    this.edited = edited;
    setHover(
        (viewer, line) ->
            Stream.concat(signs.tooltipAt(line).stream(), threadMarks.remarksAt(line))
                .reduce((one, other) -> one + "\n" + other)
                .orElse(null));
  }

  /**
   * The mark beside a line, which is counted from 0. A folded line has the worst of those that it
   * hides.
   */
  public Optional<Mark> markAt(int line) {
    ITextViewerExtension5 viewer = (ITextViewerExtension5) getParentRuler().getTextViewer();
    int lines = edited.document().getNumberOfLines();
    return IntStream.iterate(
            line,
            it -> it == line || it < lines && viewer.modelLine2WidgetLine(it) < 0,
            it -> it + 1)
        .boxed()
        .flatMap(it -> signs.markAt(it).stream())
        .reduce(Mark::worse);
  }

  /** The statement number beside a line, or nothing. */
  public String numberAt(int line) {
    return signs.numberAt(line);
  }

  /** The numbers of the simulated threads that stand at a line. */
  public List<Integer> threadsAt(int line) {
    return threadMarks.threadsAt(line).stream().map(ShownState.ThreadState::number).toList();
  }

  /** Sets or clears a breakpoint, if a click is on the number of a simulated statement. */
  boolean toggleBreakpoint(int line, int x) {
    Optional<Span> statement =
        Optional.ofNullable(threadMarks.statements().get(line)).filter(it -> x > GAP + SIGN);
    statement.ifPresent(Simulations.get()::toggleBreakpoint);
    return statement.isPresent();
  }

  @Override
  public Control createControl(CompositeRuler ruler, Composite parent) {
    Control control = super.createControl(ruler, parent);
    Theme.onChange(control, this::redraw);
    return control;
  }

  void show(Analysis analysis) {
    numbered = Optional.of(analysis);
    update();
  }

  /** A hidden editor is not kept up to date, and must not come back with stale icons. */
  void clear() {
    signs = new Signs(signs.numbers(), Map.of());
  }

  void update() {
    signs =
        edited
            .file()
            .map(file -> Signs.of(file, edited.document().get(), numbered))
            .orElse(Signs.NONE);
    followSimulator();
  }

  void followSimulator() {
    threadMarks =
        edited
            .file()
            .map(file -> ThreadMarks.of(file, edited.document().get()))
            .orElse(ThreadMarks.NONE);
    GC gc = new GC(text());
    try {
      setWidth(widthIn(gc));
    } finally {
      gc.dispose();
    }
    redraw();
  }

  private int widthIn(GC gc) {
    gc.setFont(text().getFont());
    int digits =
        signs.numbers().keySet().stream().mapToInt(line -> numberAt(line).length()).max().orElse(0);
    return GAP + SIGN + badges() * BADGE + gc.stringExtent("0".repeat(digits)).x + GAP;
  }

  /**
   * There is room for all threads at one line, so that the width does not change with each step.
   */
  private int badges() {
    return Math.min(
        MOST_BADGES,
        threadMarks.statements().isEmpty()
            ? 0
            : Simulations.get().current().map(it -> it.execution().threads()).orElse(0));
  }

  @Override
  protected void paint(GC gc, ILineRange lines) {
    // The font has been zoomed. A layout must wait until the painting is over.
    if (widthIn(gc) != getWidth()) {
      text().getDisplay().asyncExec(this::updateUnlessDisposed);
    }
    gc.setBackground(text().getBackground());
    gc.fillRectangle(0, 0, getWidth(), getControl().getSize().y);
    super.paint(gc, lines);
  }

  private void updateUnlessDisposed() {
    if (getControl() != null && !getControl().isDisposed()) {
      update();
    }
  }

  /** The icon comes first, to keep the statement number apart from the line number. */
  @Override
  protected void paintLine(GC gc, int line, int widgetLine, int top, int height) {
    String number = numberAt(line);
    gc.setFont(text().getFont());
    gc.setForeground(Theme.colour("statementNumber"));
    int width = gc.stringExtent(number).x;
    int left = getWidth() - GAP - width;
    Colours colours = Colours.around(text());
    if (threadMarks.hasBreakpoint(line)) {
      gc.setBackground(colours.ink(Tone.BAD));
      gc.fillRoundRectangle(left - 2, top, width + 4, text().getLineHeight(), 8, 8);
      gc.setForeground(colours.ink(Tone.PAPER));
    }
    gc.drawString(number, left, top, true);
    if (markAt(line).filter(Mark::isLinearizationPoint).isPresent()) {
      gc.drawRoundRectangle(left - 2, top, width + 3, text().getLineHeight() - 1, 6, 6);
    }
    Optional<Image> image = markAt(line).map(Mark::standing).map(Icons::of);
    image.ifPresent(it -> gc.drawImage(it, GAP, top + (text().getLineHeight() - SIGN) / 2));
    paintThreads(gc, threadsAt(line), top, colours);
  }

  private void paintThreads(GC gc, List<Integer> threads, int top, Colours colours) {
    gc.setForeground(colours.ink(Tone.PAPER));
    for (int i = 0; i < Math.min(threads.size(), badges()); i++) {
      String label =
          i == badges() - 1 && threads.size() > badges() ? "+" : String.valueOf(threads.get(i));
      int left = GAP + SIGN + i * BADGE;
      gc.setBackground(colours.ink(Tone.ofThread(threads.get(i))));
      gc.fillRoundRectangle(left, top + 1, BADGE - 1, text().getLineHeight() - 2, 6, 6);
      gc.drawString(label, left + (BADGE - 1 - gc.stringExtent(label).x) / 2, top, true);
    }
  }

  private StyledText text() {
    return getParentRuler().getTextViewer().getTextWidget();
  }
}
