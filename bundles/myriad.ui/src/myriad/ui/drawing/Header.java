package myriad.ui.drawing;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.source.Dialect;
import myriad.ui.widgets.Tool;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The selector for a file's drawings, and the tool bar. */
final class Header {
  private final DrawingState state;
  private final Combo drawings;
  private final IAction newDiagram;
  private final IAction minimal;
  private final IAction bundle;

  Header(
      Composite parent, DrawingActions actions, SelectionSync links, List<IAction> pictureTools) {
    state = actions.state();
    GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 2).applyTo(parent);
    drawings = new Combo(parent, SWT.READ_ONLY);
    GridDataFactory.swtDefaults().hint(150, SWT.DEFAULT).applyTo(drawings);
    drawings.addListener(
        SWT.Selection,
        event -> state.choose(state.sheet().sketches().get(drawings.getSelectionIndex()).name()));
    newDiagram = new Tool("New Diagram", "drawing/new", actions::addDiagram);
    minimal = new Tool("Write Minimal Graph", "drawing/minimal", actions::writeMinimalGraph);
    bundle =
        new Tool("Bundle Edges", "drawing/bundle", () -> state.setBundled(!state.view().bundled()));
    bundle.setChecked(true);
    ToolBarManager bar = new ToolBarManager(SWT.FLAT);
    List.of(
            newDiagram,
            new Tool("Show in Text", "source", links::openText),
            new Tool("Automatic Layout", "drawing/layout", actions::layOut),
            bundle,
            minimal)
        .forEach(bar::add);
    bar.add(new Separator());
    pictureTools.forEach(bar::add);
    bar.createControl(parent).addDisposeListener(event -> bar.dispose());
  }

  void update() {
    String[] titles = state.sheet().sketches().stream().map(Header::title).toArray(String[]::new);
    if (!Arrays.equals(titles, drawings.getItems())) {
      drawings.setItems(titles);
    }
    drawings.select(List.of(titles).indexOf(title(state.sketch())));
    drawings.setEnabled(state.sheet().whyReadOnly().isEmpty());
    boolean myr = Dialect.ofFile(state.text().file().getName()).equals(Optional.of(Dialect.MYR));
    newDiagram.setEnabled(myr && state.sheet().whyReadOnly().isEmpty());
    minimal.setEnabled(state.isEditable() && state.diagram().isEmpty());

    bundle.setChecked(state.view().bundled());
  }

  private static String title(Sketch sketch) {
    return sketch instanceof DiagramSketch ? "Diagram " + sketch.name() : "Proof graph";
  }
}
