package myriad.ui.proofs;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import myriad.diagram.automaton.AutomatonPicture;
import myriad.engine.display.PartitionView;
import myriad.lang.ide.proof.Row;
import myriad.ui.picture.PictureCanvas;
import myriad.ui.widgets.Icons;
import myriad.ui.widgets.StableTree;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;

/** The tree table of the proofs, above a details pane for the selected row. */
final class RowTable {
  private static final int PADDING = 6;

  private final TreeColumnLayout layout = new TreeColumnLayout();
  private final TreeViewer viewer;
  private final StableTree<Row> tree;
  private final StyledText details;
  private final SashForm sash;
  private final Text filter;
  private final PictureCanvas automaton;
  private Optional<PartitionView> drawn = Optional.empty();

  RowTable(Composite parent, Consumer<Row> onOpen) {
    sash = new SashForm(parent, SWT.VERTICAL);
    Composite top = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(top);
    filter = new Text(top, SWT.SEARCH | SWT.ICON_CANCEL);
    filter.setMessage("Filter by name or status");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
    Composite frame = new Composite(top, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
    frame.setLayout(layout);
    viewer = new TreeViewer(frame, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.getTree().setHeaderVisible(true);
    ColumnViewerToolTipSupport.enableFor(viewer);
    for (Column column : Column.values()) {
      TreeViewerColumn control =
          new TreeViewerColumn(viewer, column == Column.TIME ? SWT.RIGHT : SWT.LEFT);
      control.getColumn().setText(column.title());
      control.setLabelProvider(new Labels(column));
      layout.setColumnData(control.getColumn(), new ColumnWeightData(1));
    }
    details = new StyledText(sash, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    details.setAlwaysShowScrollBars(false);
    details.setMargins(PADDING, PADDING, PADDING, PADDING);
    details.setCaret(null);
    automaton = new PictureCanvas(sash);
    automaton.setVisible(false);
    sash.setWeights(4, 1, 5);
    tree = new StableTree<>(viewer, Row.class, Row::key, Row::children);
    viewer.addSelectionChangedListener(event -> describe());
    viewer.addOpenListener(event -> tree.selected().ifPresent(onOpen));
  }

  StableTree<Row> tree() {
    return tree;
  }

  Text filter() {
    return filter;
  }

  Tree control() {
    return viewer.getTree();
  }

  void setFocus() {
    viewer.getTree().setFocus();
  }

  void show(List<Row> runs) {
    tree.show(runs);
    fit(Column.STATUS, "out of date", runs);
    fit(Column.TIME, "000 ms", runs);
    viewer.getTree().getParent().layout();
    describe();
  }

  /** Makes a column as wide as its texts, and not so narrow that each save would change it. */
  private void fit(Column column, String usual, List<Row> runs) {
    Tree control = viewer.getTree();
    Stream<String> texts = runs.stream().flatMap(RowTable::upperRows).map(column::textOf);
    GC gc = new GC(control);
    try {
      int width =
          Stream.concat(Stream.of(usual), texts.distinct())
              .mapToInt(text -> gc.stringExtent(text).x)
              .max()
              .orElseThrow();
      layout.setColumnData(
          control.getColumn(column.ordinal()), new ColumnPixelData(width + 2 * PADDING));
    } finally {
      gc.dispose();
    }
  }

  /** A folder or a run, and what it holds down to the properties. */
  private static Stream<Row> upperRows(Row row) {
    return Stream.concat(
        Stream.of(row),
        row.span().isEmpty()
            ? row.children().stream().flatMap(RowTable::upperRows)
            : row.children().stream());
  }

  private void describe() {
    String hint =
        viewer.getTree().getItemCount() == 0
            ? filter.getText().isEmpty()
                ? "No project has a .myr file to verify."
                : "No run fits the filter."
            : "Select a row to see what it used, or why it is not proved.";
    details.setText(tree.selected().map(RowTable::description).orElse(hint));
    draw(tree.selected().flatMap(Row::partition));
  }

  /** The pane for an automaton is there only while a partition or one of its steps is selected. */
  private void draw(Optional<PartitionView> partition) {
    if (!partition.equals(drawn)) {
      drawn = partition;
      automaton.setVisible(partition.isPresent());
      sash.layout();
      viewer.getTree().showSelection();
      partition.map(AutomatonPicture::of).ifPresent(automaton::show);
    }
  }

  private static String description(Row row) {
    return row.detail().startsWith(row.label() + " ")
        ? row.detail()
        : (row.label() + "\n" + row.detail()).strip();
  }

  private final class Labels extends ColumnLabelProvider {
    private final Column column;

    Labels(Column column) {
      this.column = column;
    }

    @Override
    public String getText(Object element) {
      return column.textOf(tree.valueOf(element));
    }

    @Override
    public Image getImage(Object element) {
      return tree.valueOf(element)
          .verdict()
          .filter(verdict -> column == Column.NAME)
          .map(verdict -> Icons.of(verdict.standing()))
          .orElse(null);
    }

    @Override
    public String getToolTipText(Object element) {
      return LegacyActionTools.escapeMnemonics(description(tree.valueOf(element)));
    }
  }
}
