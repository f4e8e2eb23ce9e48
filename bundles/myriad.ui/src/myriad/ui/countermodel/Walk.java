package myriad.ui.countermodel;

import java.util.Optional;
import myriad.diagram.picture.Picture;
import myriad.diagram.state.Storyboard;
import myriad.engine.display.Frame;
import myriad.engine.display.Page;
import myriad.engine.display.StepView;
import myriad.engine.system.Span;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Explanation;
import myriad.ui.builder.Finding;

/** A failure, and the index of the frame that is shown. */
record Walk(
    Finding finding,
    Explanation explanation,
    Page page,
    Storyboard pictures,
    Calculator calculator,
    int index) {
  static Walk toEndOf(Finding finding) {
    Explanation explanation = new Explanation(finding.proof().run(), finding.failure());
    Page page = explanation.pageOf(explanation.lastFrame());
    Storyboard pictures = new Storyboard(page.frames(), explanation.witness());
    Calculator calculator = new Calculator(finding.proof().run(), explanation);
    return new Walk(finding, explanation, page, pictures, calculator, explanation.lastFrame());
  }

  Walk at(int other) {
    Page next = page.has(other) ? page : explanation.pageOf(other);
    Storyboard drawn =
        next == page ? pictures : new Storyboard(next.frames(), explanation.witness());
    return new Walk(finding, explanation, next, drawn, calculator, other);
  }

  Frame frame() {
    return page.frame(index);
  }

  Picture picture() {
    return pictures.picture(index - page.first());
  }

  /** The statement that is executed, or at the start the one at which the first thread stands. */
  Optional<Span> place() {
    return frame()
        .step()
        .map(StepView::span)
        .or(() -> frame().before().snapshot().threads().get(0).at());
  }
}
