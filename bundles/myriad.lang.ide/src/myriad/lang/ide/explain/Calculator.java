package myriad.lang.ide.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.display.Frame;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;
import myriad.lang.Run;
import myriad.lang.ide.edit.FormulaProbe;
import myriad.logic.Value;

/** Evaluates watch expressions in the frames of a counterexample. */
public final class Calculator {
  /** The formatted values, or else an error message. */
  public record Reading(String text, boolean isValid) {}

  private final Run run;

  /** Created lazily, since it parses the program again. */
  private FormulaProbe probe;

  public Calculator(Run run) {
    this.run = run;
  }

  /** Several texts may stand between semicolons. Each then gets a line of its own. */
  public Reading evaluate(String text, Explanation explanation, int index) {
    List<String> texts = Stream.of(text.split(";")).filter(it -> !it.isBlank()).toList();
    if (texts.size() == 1) {
      return aroundStep(texts.get(0), explanation, index);
    }
    List<Reading> readings =
        texts.stream().map(it -> aroundStep(it.strip(), explanation, index)).toList();
    return new Reading(
        IntStream.range(0, texts.size())
            .mapToObj(i -> texts.get(i).strip() + ":  " + readings.get(i).text())
            .collect(Collectors.joining("\n")),
        readings.stream().allMatch(Reading::isValid));
  }

  /**
   * The value of a text after a frame: one if it is the same for all threads, or else one for each.
   */
  public List<String> byThread(String text, Explanation explanation, int index) {
    Frame.Side side = explanation.frame(index).after();
    Map<String, String> values = new LinkedHashMap<>();
    for (ShownState.ThreadState thread : side.snapshot().threads()) {
      Reading reading = evaluate(text, explanation, side, thread.number());
      if (reading.isValid()) {
        values.put(thread.name(), text + " = " + reading.text());
      }
    }
    return Set.copyOf(values.values()).size() == 1
            && values.size() == side.snapshot().threads().size()
        ? values.values().stream().limit(1).toList()
        : values.entrySet().stream().map(it -> it.getKey() + ": " + it.getValue()).toList();
  }

  /** A local or a location without a thread is that of the thread that moves in the frame. */
  private Reading aroundStep(String text, Explanation explanation, int index) {
    Frame frame = explanation.frame(index);
    int mover = frame.step().map(StepView::thread).orElse(1);
    Reading before = evaluate(text, explanation, frame.before(), mover);
    Reading after = evaluate(text, explanation, frame.after(), mover);
    if (!frame.moves() || !after.isValid()) {
      return after;
    }
    // A cell that the step allocates has no name before it.
    String earlier = before.isValid() ? "before: " + before.text() + "   " : "";
    return new Reading(earlier + "after: " + after.text(), true);
  }

  private synchronized Reading evaluate(
      String text, Explanation explanation, Frame.Side side, int thread) {
    if (probe == null) {
      probe = new FormulaProbe(run);
    }
    Value.Tid mover = new Value.Tid(thread);
    FormulaProbe.Answer answer =
        probe.evaluate(text, side.state(), explanation.failure().witness(), mover);
    if (answer instanceof FormulaProbe.Invalid invalid) {
      return new Reading(
          "column " + (invalid.region().start() + 1) + ": " + invalid.message(), false);
    }
    return new Reading(
        answer instanceof FormulaProbe.Valued valued
            ? explanation.values().of(valued.value(), valued.term())
            : "undefined",
        true);
  }
}
