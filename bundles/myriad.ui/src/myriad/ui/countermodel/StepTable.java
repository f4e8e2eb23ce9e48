package myriad.ui.countermodel;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Lane;
import myriad.lang.ide.explain.Explanation;
import myriad.ui.countermodel.FittedLabels.Label;
import myriad.ui.picture.Colours;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The interleaving of a real run: a row for each step, and a column for each thread. */
final class StepTable {
  private static final int NARROWEST_COLUMN = 110;

  private final TableViewer viewer;

  StepTable(Composite parent, IntConsumer goTo) {
    viewer = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    ColumnViewerToolTipSupport.enableFor(viewer);
    table().setHeaderVisible(true);

    table()
        .addListener(SWT.Selection, event -> goTo.accept(table().indexOf((TableItem) event.item)));
    table().addListener(SWT.Resize, event -> shareWidth());
  }

  Table table() {
    return viewer.getTable();
  }

  void open(Explanation explanation) {
    viewer.setInput(List.of());
    List.of(table().getColumns()).forEach(TableColumn::dispose);
    List<Integer> frames = IntStream.rangeClosed(0, explanation.lastFrame()).boxed().toList();
    int width =
        FittedLabels.widthFor(
            table(), Stream.of(0, explanation.lastFrame()).map(explanation::label));
    column("Step", explanation::label, Tone.MUTED).setWidth(width);
    for (Lane lane : explanation.lanes()) {
      column(
          lane.title(), frame -> statement(explanation, frame, lane), Tone.ofThread(lane.thread()));
    }
    shareWidth();
    viewer.setInput(frames);
  }

  void select(int frame) {
    table().setSelection(frame);
  }

  private static String statement(Explanation explanation, int frame, Lane lane) {
    return explanation
        .step(frame)
        .flatMap(lane::cell)
        .map(step -> step.span().line() + ":  " + step.span().text())
        .orElse("");
  }

  private TableColumn column(String title, IntFunction<String> text, Tone tone) {
    TableViewerColumn cells = new TableViewerColumn(viewer, SWT.LEFT);
    TableColumn column = cells.getColumn();
    Function<Object, Label> labels =
        frame ->
            new Label(
                text.apply((Integer) frame), Colours.around(table()).ink(tone), column.getWidth());
    cells.setLabelProvider(new FittedLabels(labels));
    column.setText(title);
    column.addListener(SWT.Resize, event -> viewer.refresh());
    return column;
  }

  private void shareWidth() {
    int threads = table().getColumnCount() - 1;
    for (int i = 1; i <= threads; i++) {
      int rest = table().getClientArea().width - table().getColumn(0).getWidth();
      table().getColumn(i).setWidth(Math.max(NARROWEST_COLUMN, rest / threads));
    }
    table().showSelection();
  }
}
