package myriad.ui.drawing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Places;
import myriad.ui.builder.Proofs;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;

/** Links a drawing to the selection in its text editor, and to the Counter-Model view. */
final class SelectionSync {
  private static final int LOWEST_READABLE = 400;

  private final IWorkbenchPage page;
  private final DrawingState state;
  private final DrawingCanvas drawingCanvas;
  private final SidePane side;
  private List<Part> shownInText = List.of();

  SelectionSync(
      IWorkbenchPage page, DrawingState state, DrawingCanvas drawingCanvas, SidePane side) {
    this.side = side;
    this.page = page;
    this.state = state;
    this.drawingCanvas = drawingCanvas;
  }

  void install() {
    ISelectionListener listener =
        (part, selection) -> {
          if (selection instanceof ITextSelection text
              && state.text().editorsIn(page).stream().anyMatch(it -> it == part)) {
            showAt(text.getOffset());
          }
        };
    page.addPostSelectionListener(listener);
    drawingCanvas.canvas().addDisposeListener(event -> page.removePostSelectionListener(listener));
    state.observe(this::selectInText);
  }

  /** Selects what is written at an offset of the text. */
  void showAt(int caret) {
    if (isCurrent()) {
      state.sheet().sketchAt(caret).ifPresent(sketch -> state.choose(sketch.name()));
      shownInText = state.sketch().partAt(state.text().path(), caret).stream().toList();
      state.select(shownInText);
      shownInText.forEach(drawingCanvas::reveal);
    }
  }

  private void selectInText() {
    if (!state.selection().equals(shownInText)) {
      shownInText = state.selection();
      span()
          .filter(span -> Proof.fileOf(span).equals(state.text().path()))
          .ifPresent(
              span ->
                  state
                      .text()
                      .editorsIn(page)
                      .forEach(editor -> editor.selectAndReveal(span.offset(), span.length())));
    }
  }

  void openText() {
    span()
        .ifPresentOrElse(
            span -> Places.reveal(page, span, true),
            () -> Places.open(page, state.text().path(), true));
  }

  /** Opens the drawing of the file that has the run's graph. */
  void openOtherGraph() {
    state
        .sheet()
        .otherGraph()
        .flatMap(Places::file)
        .ifPresent(file -> OpenDrawing.open(page, new OpenDrawing.Target(file, -1)));
  }

  /** The verdict on the selection, or else on the whole drawing. A proved part hides no failure. */
  DrawingStatus verdict() {
    return state.selection().stream()
        .flatMap(part -> state.checks().explaining(part).stream())
        .filter(
            it ->
                it.standing() != Standing.PROVED
                    || state.checks().whole().standing() == Standing.PROVED)
        .findFirst()
        .orElse(state.checks().whole());
  }

  /** That verdict, if it has a counter-model. */
  Optional<DrawingStatus> evidence() {
    return Optional.of(verdict()).filter(it -> it.failure().isPresent());
  }

  /**
   * Shows the counter-model. In a small window it first maximises the editor, so that both are
   * readable.
   */
  void insistOnEvidence(DrawingStatus verdict) {
    if (!page.isPageZoomed() && drawingCanvas.canvas().getSize().y < LOWEST_READABLE) {
      page.toggleZoom(page.getActivePartReference());
    }
    showEvidence(verdict);
  }

  void showEvidence(DrawingStatus verdict) {
    verdict.failure().flatMap(Proofs.get()::findingOf).ifPresent(side::show);
    // A view that opens for the first time takes the focus.
    drawingCanvas.canvas().setFocus();
  }

  private Optional<Span> span() {
    Map<Part, List<Span>> places = state.sketch().places();
    return state.selection().stream()
        .filter(part -> isCurrent() && places.containsKey(part))
        .map(part -> places.get(part).get(0))
        .findFirst();
  }

  private boolean isCurrent() {
    return state.sheet().whyReadOnly().isEmpty() && state.sheet().text().equals(state.text().get());
  }
}
