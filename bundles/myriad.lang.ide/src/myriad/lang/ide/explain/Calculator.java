package myriad.lang.ide.explain;

import myriad.engine.display.Frame;
import myriad.engine.display.StepView;
import myriad.lang.Run;
import myriad.lang.ide.edit.Probe;
import myriad.logic.Value;

/** Evaluates what a user types in the frames of a failure. Call it from one thread at a time. */
public final class Calculator {
  /** The values in words, or else what is wrong with the text. */
  public record Reading(String text, boolean isValid) {}

  private final Run run;
  private final Explanation explanation;

  /** Made at the first question, since it parses the program again. */
  private Probe probe;

  public Calculator(Run run, Explanation explanation) {
    this.run = run;
    this.explanation = explanation;
  }

  /** A local or a location without a thread is that of the thread that moves in the frame. */
  public Reading evaluate(String text, int index) {
    Frame frame = explanation.frame(index);
    Reading before = evaluate(text, frame, frame.before());
    Reading after = evaluate(text, frame, frame.after());
    if (!frame.moves() || !after.isValid()) {
      return after;
    }
    // A cell that the step allocates has no name before it.
    String earlier = before.isValid() ? "before: " + before.text() + "   " : "";
    return new Reading(earlier + "after: " + after.text(), true);
  }

  private Reading evaluate(String text, Frame frame, Frame.Side side) {
    if (probe == null) {
      probe = new Probe(run);
    }
    Value.Tid mover = new Value.Tid(frame.step().map(StepView::thread).orElse(1));
    Probe.Answer answer =
        probe.evaluate(text, side.state(), explanation.failure().witness(), mover);
    if (answer instanceof Probe.Invalid invalid) {
      return new Reading(
          "column " + (invalid.region().start() + 1) + ": " + invalid.message(), false);
    }
    return new Reading(
        answer instanceof Probe.Valued valued
            ? explanation.values().of(valued.value(), valued.term())
            : "undefined",
        true);
  }
}
