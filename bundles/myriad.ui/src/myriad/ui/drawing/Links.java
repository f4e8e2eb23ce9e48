package myriad.ui.drawing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Verdict;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Places;
import myriad.ui.builder.Proofs;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;

/** Ties a drawing to the rest of the workbench: to the selection in its text, and to evidence. */
final class Links {
  private static final int LOWEST_READABLE = 400;

  private final IWorkbenchPage page;
  private final Board board;
  private final Easel easel;
  private final SidePane side;
  private List<Part> shownInText = List.of();

  Links(IWorkbenchPage page, Board board, Easel easel, SidePane side) {
    this.side = side;
    this.page = page;
    this.board = board;
    this.easel = easel;
  }

  void install() {
    ISelectionListener listener =
        (part, selection) -> {
          if (selection instanceof ITextSelection text
              && board.text().editorsIn(page).stream().anyMatch(it -> it == part)) {
            showAt(text.getOffset());
          }
        };
    page.addPostSelectionListener(listener);
    easel.canvas().addDisposeListener(event -> page.removePostSelectionListener(listener));
    board.observe(this::selectInText);
  }

  /** Selects what is written at an offset of the text. */
  void showAt(int caret) {
    if (isCurrent()) {
      board.sheet().sketchAt(caret).ifPresent(sketch -> board.choose(sketch.name()));
      shownInText = board.sketch().partAt(board.text().path(), caret).stream().toList();
      board.select(shownInText);
      shownInText.forEach(easel::reveal);
    }
  }

  private void selectInText() {
    if (!board.selection().equals(shownInText)) {
      shownInText = board.selection();
      span()
          .filter(span -> Proof.fileOf(span).equals(board.text().path()))
          .ifPresent(
              span ->
                  board
                      .text()
                      .editorsIn(page)
                      .forEach(editor -> editor.selectAndReveal(span.offset(), span.length())));
    }
  }

  void openText() {
    span()
        .ifPresentOrElse(
            span -> Places.reveal(page, span, true),
            () -> Places.open(page, board.text().path(), true));
  }

  /** Opens the drawing of the file that has the run's graph. */
  void openOtherGraph() {
    board
        .sheet()
        .otherGraph()
        .flatMap(Places::file)
        .ifPresent(file -> OpenDrawing.open(page, new OpenDrawing.Target(file, -1)));
  }

  /** The verdict on the selection, or else on the whole drawing. A proved part hides no failure. */
  Verdict verdict() {
    return board.selection().stream()
        .flatMap(part -> board.checks().explaining(part).stream())
        .filter(
            it ->
                it.standing() != Standing.PROVED
                    || board.checks().whole().standing() == Standing.PROVED)
        .findFirst()
        .orElse(board.checks().whole());
  }

  /** That verdict, if it has a counter-model. */
  Optional<Verdict> evidence() {
    return Optional.of(verdict()).filter(it -> it.failure().isPresent());
  }

  /** In a small window, the two are readable together only if the editor has all of it. */
  void insistOnEvidence(Verdict verdict) {
    if (!page.isPageZoomed() && easel.canvas().getSize().y < LOWEST_READABLE) {
      page.toggleZoom(page.getActivePartReference());
    }
    showEvidence(verdict);
  }

  void showEvidence(Verdict verdict) {
    verdict.failure().flatMap(Proofs.get()::findingOf).ifPresent(side::show);
    // A view that opens for the first time takes the focus.
    easel.canvas().setFocus();
  }

  private Optional<Span> span() {
    Map<Part, List<Span>> places = board.sketch().places();
    return board.selection().stream()
        .filter(part -> isCurrent() && places.containsKey(part))
        .map(part -> places.get(part).get(0))
        .findFirst();
  }

  private boolean isCurrent() {
    return board.sheet().whyReadOnly().isEmpty() && board.sheet().text().equals(board.text().get());
  }
}
