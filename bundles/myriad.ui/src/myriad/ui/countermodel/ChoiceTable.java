package myriad.ui.countermodel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.engine.display.StepView;
import myriad.engine.simulator.Execution;
import myriad.lang.ide.explain.Simulator;
import myriad.ui.picture.Colours;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The simulator's table of enabled steps. A double click or Enter takes one. */
final class ChoiceTable {
  /** A step may choose among thousands of values. The simplest come first. */
  private static final int MOST_OF_A_THREAD = 64;

  private final Table table;
  private List<Execution.Choice> listed = List.of();

  ChoiceTable(Composite parent, Consumer<Execution.Choice> take) {
    table = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    table.setToolTipText("Double-click a step, or press Enter, to take it.");
    Stream.of("Who", "Next step", "Effect")
        .forEach(title -> new TableColumn(table, SWT.LEFT).setText(title));

    table.addListener(SWT.DefaultSelection, event -> selected().ifPresent(take));
    table.addListener(SWT.Resize, event -> shareWidth());
  }

  Table table() {
    return table;
  }

  /** The thread that has moved stays selected, so that Enter lets it go on. */
  void show(Simulator next) {
    listed = next.someChoices(MOST_OF_A_THREAD);
    int mover =
        next.explanation()
            .frame(next.execution().position())
            .step()
            .map(StepView::thread)
            .orElse(1);
    table.setItemCount(listed.size());
    IntStream.range(0, listed.size())
        .forEach(it -> fill(table.getItem(it), listed.get(it), next.describe(listed.get(it))));
    table.setSelection(
        IntStream.range(0, listed.size())
            .filter(it -> listed.get(it).move().thread().index() == mover)
            .findFirst()
            .orElse(0));
  }

  private Optional<Execution.Choice> selected() {
    return Optional.of(table.getSelectionIndex()).filter(it -> it >= 0).map(listed::get);
  }

  private void fill(TableItem row, Execution.Choice choice, Simulator.Offer offer) {
    Colours colours = Colours.around(table);
    row.setText(
        new String[] {
          offer.thread(), offer.statement().line() + ": " + offer.statement().text(), offer.effect()
        });
    row.setForeground(0, colours.ink(Tone.ofThread(choice.move().thread().index())));
    row.setForeground(2, colours.ink(choice.falseCheck().isPresent() ? Tone.BAD : Tone.MUTED));
  }

  private void shareWidth() {
    int first = FittedLabels.widthFor(table, Stream.of("thread 00"));
    int rest = Math.max(first, table.getClientArea().width - first);
    table.getColumn(0).setWidth(first);
    table.getColumn(1).setWidth(rest * 11 / 20);
    table.getColumn(2).setWidth(rest - rest * 11 / 20);
  }
}
