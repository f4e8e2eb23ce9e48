package myriad.engine.display;

import java.util.List;
import java.util.Optional;

/** The column of one thread in an interleaving table, which has a row for each step. */
public record Lane(int thread, String title) {

  /** The columns for a run that starts in a state. */
  public static List<Lane> of(ShownState start) {
    return start.threads().stream().map(each -> new Lane(each.number(), each.name())).toList();
  }

  /** What the column has in the row of a step. */
  public Optional<StepView> cell(StepView step) {
    return step.thread() == thread ? Optional.of(step) : Optional.empty();
  }
}
