package myriad.ui.countermodel;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Lane;
import myriad.engine.result.Trace;
import myriad.engine.system.Span;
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

/** The interleaving of a trace: a row for each step, and a column for each thread. */
final class StepTable {
  private static final int NARROWEST_COLUMN = 110;

  private final TableViewer viewer;
  private Explanation explanation;
  private List<Lane> lanes = List.of();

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

  /** The columns stay as long as the threads do, since new ones would flicker at each step. */
  void open(Explanation next) {
    explanation = next;
    if (!next.lanes().equals(lanes)) {
      lanes = next.lanes();
      viewer.setInput(List.of());
      List.of(table().getColumns()).forEach(TableColumn::dispose);
      column("Step", frame -> explanation.label(frame), Tone.MUTED);
      for (Lane lane : lanes) {
        column(lane.title(), frame -> statement(frame, lane), Tone.ofThread(lane.thread()));
      }
    }
    viewer.setInput(IntStream.rangeClosed(0, next.lastFrame()).boxed().toList());

    table()
        .getColumn(0)
        .setWidth(FittedLabels.widthFor(table(), Stream.of(0, next.lastFrame()).map(next::label)));
    shareWidth();
  }

  void select(int frame) {
    table().setSelection(frame);
  }

  private String statement(int frame, Lane lane) {
    List<Trace.Move> moves = explanation.failure().trace().moves();
    return frame == 0
            || frame > moves.size()
            || moves.get(frame - 1).thread().index() != lane.thread()
        ? ""
        : text(moves.get(frame - 1).step().span());
  }

  private static String text(Span statement) {
    return statement.line() + ": " + statement.text();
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
