package myriad.ui.drawing;

import java.util.Locale;
import java.util.Optional;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.proof.Standing;
import myriad.ui.widgets.Icons;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** The line above the drawing: its status or an error, and a link to the next action. */
final class Banner {
  private record Step(String label, Runnable work) {}

  private final DrawingActions actions;
  private final SelectionSync links;
  private final Runnable save;
  private final Composite control;
  private final Label sign;
  private final Label message;
  private final Link link;

  Banner(Composite parent, DrawingActions actions, SelectionSync links, Runnable save) {
    this.actions = actions;
    this.links = links;
    this.save = save;
    control = parent;
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 3).applyTo(control);
    sign = new Label(control, SWT.NONE);
    message = new Label(control, SWT.NONE);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .applyTo(message);
    link = new Link(control, SWT.NONE);
    link.addListener(SWT.Selection, event -> step().ifPresent(step -> step.work().run()));
  }

  void update() {
    DrawingState state = actions.state();
    DrawingStatus verdict = links.verdict();
    Optional<String> trouble =
        Optional.of(state.complaint()).filter(it -> !it.isEmpty()).or(state.sheet()::whyReadOnly);
    String word =
        verdict.word().substring(0, 1).toUpperCase(Locale.ROOT) + verdict.word().substring(1);

    String known =
        state.isEditable()
            ? word + (verdict.message().isEmpty() ? "" : ": " + verdict.message())
            : "This file has no proof graph and no diagram.";
    String text = LegacyActionTools.escapeMnemonics(trouble.orElse(known)).replace("`", "");
    sign.setImage(Icons.of(trouble.isPresent() ? Standing.FAILED : verdict.standing()));
    message.setText(text);
    message.setToolTipText(text);
    link.setText(step().map(step -> "<a>" + step.label() + "</a>").orElse(""));
    control.layout();
  }

  private Optional<Step> step() {
    DrawingState state = actions.state();
    if (state.sheet().whyReadOnly().isPresent()) {
      return Optional.of(new Step("Show the text", links::openText));
    }
    if (state.diagram().isEmpty() && !state.sheet().propertiesWithoutDiagram().isEmpty()) {
      return Optional.of(new Step("Draw a diagram", actions::addDiagram));
    }
    if (!state.isEditable()) {
      return state
          .sheet()
          .otherGraph()
          .map(file -> new Step("Open the graph", links::openOtherGraph));
    }
    return state.text().isDirty()
        ? Optional.of(new Step("Save", save))
        : links
            .evidence()
            .map(verdict -> new Step("Show counter-model", () -> links.insistOnEvidence(verdict)));
  }
}
