package myriad.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;

/**
 * A failure's trace as a SARIF code flow, with a thread flow for each thread and the execution
 * order.
 */
final class SarifFlows {
  /** No reader would step through more, and a log of all might not fit the memory. */
  private static final int MOST_STEPS = 1000;

  private SarifFlows() {}

  /** One code flow, or none if no step is taken. */
  static List<SarifObject> of(Failure failure, List<StepView> steps, SarifPlaces places) {
    if (steps.isEmpty()) {
      return List.of();
    }
    Map<String, List<SarifObject>> threads = new LinkedHashMap<>();
    int first = Math.max(0, steps.size() - MOST_STEPS);
    for (int i = first; i < steps.size(); i++) {
      StepView step = steps.get(i);
      threads
          .computeIfAbsent(step.mover(), name -> new ArrayList<>())
          .add(
              new SarifObject()
                  .with("executionOrder", i + 1)
                  .with("location", places.of(step.span()).says(inWords(i + 1, step))));
    }
    List<SarifObject> flows = new ArrayList<>();
    threads.forEach(
        (name, moves) -> flows.add(new SarifObject().with("id", name).with("locations", moves)));
    String story =
        failure.reachable()
            ? "A real run of " + Counts.of(steps.size(), "step") + "." + ending(failure.trace())
            : "A step from a state that the assumed invariants allow.";
    return List.of(
        new SarifObject()
            .says(story + (first > 0 ? " These are the last of them." : ""))
            .with("threadFlows", flows));
  }

  /** The counterexample to a temporal property may be a lasso. */
  private static String ending(Trace trace) {
    if (trace.loop().isEmpty()) {
      return "";
    }
    int first = trace.loop().getAsInt();
    return first == trace.moves().size()
        ? " After them no thread can move."
        : " From step " + (first + 1) + " on, they repeat for ever.";
  }

  private static String inWords(int number, StepView step) {
    Map<String, String> changes = step.changes();
    String effect = changes.isEmpty() ? "" : ", so " + ValueText.equations(changes);
    return "Step " + number + ": " + step.mover() + " runs `" + step.span().text() + "`" + effect;
  }
}
