package myriad.ui.countermodel;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import myriad.diagram.picture.Picture;
import myriad.diagram.state.RunPictures;
import myriad.engine.display.Frame;
import myriad.engine.display.StepView;
import myriad.engine.system.Span;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Explanation;
import myriad.lang.ide.explain.Subformula;
import myriad.ui.builder.ProofFailure;
import myriad.ui.builder.Simulations;

/**
 * A cursor in a counterexample or a simulated execution: the trace and the index of the shown
 * frame.
 *
 * @param parts the claims in a frame
 * @param bothSides whether the state before a step is drawn too
 */
record Walk(
    Explanation explanation,
    RunPictures pictures,
    Calculator calculator,
    IntFunction<List<Subformula>> parts,
    boolean bothSides,
    int index) {
  static Walk toEndOf(ProofFailure finding) {
    Explanation explanation = new Explanation(finding.proof().run(), finding.failure());

    int last = explanation.lastFrame();
    return new Walk(
        explanation,
        picturesOf(explanation, last),
        new Calculator(finding.proof().run()),
        explanation::parts,
        true,
        last);
  }

  static Walk of(Simulations.Session session) {
    Explanation explanation = session.simulator().explanation();
    int position = session.execution().position();
    return new Walk(
        explanation,
        picturesOf(explanation, position),
        session.calculator(),
        frame -> session.simulator().parts(),
        false,
        position);
  }

  private static RunPictures picturesOf(Explanation explanation, int frame) {
    return new RunPictures(explanation.pageOf(frame), explanation.witness(), explanation.history());
  }

  Walk at(int other) {
    RunPictures drawn = pictures.page().has(other) ? pictures : picturesOf(explanation, other);
    return new Walk(explanation, drawn, calculator, parts, bothSides, other);
  }

  Frame frame() {
    return pictures.page().frame(index);
  }

  Picture picture() {
    return bothSides ? pictures.picture(index) : pictures.result(index);
  }

  /** The statement that is executed, or at the start the one at which the first thread stands. */
  Optional<Span> place() {
    return frame()
        .step()
        .map(StepView::span)
        .or(() -> frame().before().snapshot().threads().get(0).at());
  }
}
