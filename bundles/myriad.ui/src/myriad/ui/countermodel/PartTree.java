package myriad.ui.countermodel;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.lang.ide.explain.Subformula;
import myriad.ui.countermodel.FittedLabels.Label;
import myriad.ui.picture.Colours;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;

/** The tree of a claim's subformulas with their values. Those to blame are red and expanded. */
final class PartTree {
  /** About what a platform indents each level by. */
  private static final int INDENT = 20;

  /** The share of the width that a column of values may take. */
  private static final double WIDEST_VALUES = 0.28;

  /** A part at its place in the tree, where equal parts may occur more than once. */
  private static final class Row {
    final Subformula part;
    final Row parent;
    final int depth;
    final List<Row> children;

    Row(Subformula part, Row parent) {
      this.part = part;
      this.parent = parent;
      depth = parent == null ? 1 : parent.depth + 1;
      children = part.parts().stream().map(inner -> new Row(inner, this)).toList();
    }

    Stream<Row> all() {
      return Stream.concat(Stream.of(this), children.stream().flatMap(Row::all));
    }

    /** A false atom is expanded down to its variables. */
    boolean isOpen() {
      return parent == null
          || part.isCause()
          || parent.isOpen() && parent.children.stream().noneMatch(row -> row.part.isCause());
    }
  }

  private final TreeViewer viewer;
  private final TreeColumn claim;
  private final TreeColumn before;
  private final TreeColumn after;
  private List<Row> rows = List.of();
  private boolean moves;

  PartTree(Composite parent) {
    viewer = new TreeViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.setContentProvider(new Rows());
    ColumnViewerToolTipSupport.enableFor(viewer);
    control().setHeaderVisible(true);

    claim = column(Subformula::text, part -> part.isCause() ? Tone.BAD : Tone.PLAIN, INDENT);
    before = column(Subformula::before, part -> Tone.PLAIN, 0);
    after = column(Subformula::after, part -> part.changes() ? Tone.CHANGED : Tone.PLAIN, 0);
    before.setText("Before");
    control().addListener(SWT.Resize, event -> shareWidth());
  }

  Tree control() {
    return viewer.getTree();
  }

  void show(Walk walk) {
    List<Row> roots =
        walk.parts().apply(walk.index()).stream().map(part -> new Row(part, null)).toList();
    rows = roots.stream().flatMap(Row::all).toList();
    moves = walk.frame().moves();
    claim.setText(walk.explanation().subject());
    after.setText(moves ? "After" : "Value");
    viewer.setInput(null);
    shareWidth();
    viewer.setInput(roots);
    viewer.setExpandedElements(rows.stream().filter(Row::isOpen).toArray());
  }

  private TreeColumn column(
      Function<Subformula, String> text, Function<Subformula, Tone> tone, int indent) {
    TreeViewerColumn cells = new TreeViewerColumn(viewer, SWT.LEFT);
    TreeColumn column = cells.getColumn();
    cells.setLabelProvider(
        new FittedLabels(
            element -> {
              Row row = (Row) element;
              return new Label(
                  text.apply(row.part),
                  Colours.around(control()).ink(tone.apply(row.part)),
                  column.getWidth() - indent * row.depth);
            }));
    column.addListener(SWT.Resize, event -> viewer.refresh());
    return column;
  }

  private void shareWidth() {
    before.setWidth(moves ? widthOf(Subformula::before) : 0);
    after.setWidth(widthOf(Subformula::after));
    claim.setWidth(
        Math.max(0, control().getClientArea().width - before.getWidth() - after.getWidth()));
  }

  private int widthOf(Function<Subformula, String> value) {
    Stream<String> texts =
        Stream.concat(
            Stream.of(before.getText() + "  "), rows.stream().map(row -> value.apply(row.part)));
    return Math.min(
        FittedLabels.widthFor(control(), texts),
        (int) (control().getClientArea().width * WIDEST_VALUES));
  }

  private static final class Rows implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object roots) {
      return ((List<?>) roots).toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
      return ((Row) row).children.toArray();
    }

    @Override
    public Object getParent(Object row) {
      return ((Row) row).parent;
    }

    @Override
    public boolean hasChildren(Object row) {
      return !((Row) row).children.isEmpty();
    }
  }
}
