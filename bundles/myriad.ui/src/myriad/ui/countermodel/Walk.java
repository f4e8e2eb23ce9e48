package myriad.ui.countermodel;

import java.util.Optional;
import myriad.diagram.picture.Picture;
import myriad.diagram.state.RunPictures;
import myriad.engine.display.Frame;
import myriad.engine.display.StepView;
import myriad.engine.system.Span;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Explanation;
import myriad.ui.builder.Finding;

/** A failure, and the index of the frame that is shown. */
record Walk(
    Finding finding,
    Explanation explanation,
    RunPictures pictures,
    Calculator calculator,
    int index) {
  static Walk toEndOf(Finding finding) {
    Explanation explanation = new Explanation(finding.proof().run(), finding.failure());
    Calculator calculator = new Calculator(finding.proof().run(), explanation);
    int last = explanation.lastFrame();
    return new Walk(finding, explanation, picturesOf(explanation, last), calculator, last);
  }

  private static RunPictures picturesOf(Explanation explanation, int frame) {
    return new RunPictures(explanation.pageOf(frame), explanation.witness(), explanation.history());
  }

  Walk at(int other) {
    RunPictures drawn = pictures.page().has(other) ? pictures : picturesOf(explanation, other);
    return new Walk(finding, explanation, drawn, calculator, other);
  }

  Frame frame() {
    return pictures.page().frame(index);
  }

  Picture picture() {
    return pictures.picture(index);
  }

  /** The statement that is executed, or at the start the one at which the first thread stands. */
  Optional<Span> place() {
    return frame()
        .step()
        .map(StepView::span)
        .or(() -> frame().before().snapshot().threads().get(0).at());
  }
}
