package myriad.ui.countermodel;

import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Control;

/**
 * A column's label provider. A text that is too long ends in an ellipsis, and its tooltip has all
 * of it.
 */
final class FittedLabels extends CellLabelProvider {
  private static final int PADDING = 14;

  /**
   * What a cell shows.
   *
   * @param room the width of the cell, in pixels
   */
  record Label(String text, Color colour, int room) {}

  private final Function<Object, Label> labels;

  FittedLabels(Function<Object, Label> labels) {
    this.labels = labels;
  }

  /** The width of a column that just holds each of the texts. */
  static int widthFor(Control control, Stream<String> texts) {
    GC gc = new GC(control);
    int width = texts.distinct().mapToInt(text -> gc.stringExtent(text).x).max().orElse(0);
    gc.dispose();
    return width + PADDING;
  }

  @Override
  public void update(ViewerCell cell) {
    Label label = labels.apply(cell.getElement());
    cell.setText(label.text().isEmpty() ? "" : fitted(cell.getControl(), label));
    cell.setForeground(label.colour());
  }

  private static String fitted(Control control, Label label) {
    GC gc = new GC(control);
    double room = label.room() - PADDING;
    String text = label.text();
    int kept = text.length();
    for (int width = gc.stringExtent(text).x;
        width > room && kept > 0;
        width = gc.stringExtent(text).x) {
      kept = Math.max(0, (int) (kept * room / width));
      text = label.text().substring(0, kept) + "…";
    }
    gc.dispose();
    return text;
  }

  @Override
  public String getToolTipText(Object element) {
    String text = labels.apply(element).text();
    return text.isEmpty() ? null : LegacyActionTools.escapeMnemonics(text);
  }
}
