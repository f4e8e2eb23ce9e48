package myriad.ui.editor;

import java.util.List;
import java.util.Optional;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Mark;
import myriad.ui.builder.ProofFailure;
import myriad.ui.builder.Proofs;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerColumn;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.SimpleMarkerAnnotation;

/**
 * A click beside a failure shows its states, and one beside another problem offers its fixes. The
 * editor's own ruler action would first wait to see whether a second click follows.
 */
record RulerClicks(EditedFile edited, SourceViewer viewer, CompositeRuler ruler, Margin margin) {

  void install(IVerticalRulerColumn markers) {
    markers.getControl().addListener(SWT.MouseUp, this::clicked);
    margin.getControl().addListener(SWT.MouseUp, this::clicked);
  }

  private void clicked(Event event) {
    if (event.button != 1) {
      return;
    }
    // A notification about the proof may still be queued behind this click.
    margin.update();
    int line = ruler.toDocumentLineNumber(event.y);
    if (event.widget == margin.getControl() && margin.toggleBreakpoint(line, event.x)) {
      return;
    }
    List<Annotations.Placed> problems = problemsOn(line);
    Optional<ProofFailure> finding =
        margin
            .markAt(line)
            .flatMap(Mark::failure)
            .flatMap(Proofs.get()::findingOf)
            .or(() -> problems.stream().flatMap(it -> findingOf(it).stream()).findFirst());
    problems.stream().findFirst().ifPresent(problem -> edited.select(problem.region()));
    if (finding.isPresent()) {
      finding.get().showIn(edited.page());
    } else if (!problems.isEmpty() && viewer.canDoOperation(ISourceViewer.QUICK_ASSIST)) {
      viewer.doOperation(ISourceViewer.QUICK_ASSIST);
    }
  }

  private List<Annotations.Placed> problemsOn(int line) {
    try {
      IRegion at = viewer.getDocument().getLineInformation(line);
      return Annotations.problems(
          viewer, new Region(at.getOffset(), at.getOffset() + at.getLength()));
    } catch (BadLocationException belowTheText) {
      return List.of();
    }
  }

  private static Optional<ProofFailure> findingOf(Annotations.Placed problem) {
    return problem.annotation() instanceof SimpleMarkerAnnotation marked
        ? Proofs.get().findingOf(marked.getMarker())
        : Optional.empty();
  }
}
