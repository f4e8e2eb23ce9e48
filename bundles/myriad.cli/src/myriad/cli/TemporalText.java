package myriad.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import myriad.engine.display.Evidence;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.result.Trace;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.logic.Sort;
import myriad.logic.Value;

/**
 * Explains a failed condition of a diagram, a counterexample to a temporal property, or a deadlock.
 */
record TemporalText(Task task, Failure failure, Evidence evidence, StateText states) {
  /** Whether a failure is one that this explains. */
  static boolean isFor(Task task, Failure failure) {
    return failure.flaw().isPresent()
        || failure.trace().loop().isPresent()
        || task.temporal().stream()
            .anyMatch(each -> each.formulaSpan().equals(failure.claimSpan()));
  }

  String story() {
    String values = ValueText.equations(evidence.witness());
    boolean isOfCalls =
        task.temporal().stream()
            .anyMatch(it -> it.formulaSpan().equals(failure.claimSpan()) && it.isAboutCalls());
    String here =
        isOfCalls
            ? "  The call of " + values.substring(values.indexOf("= ") + 2) + " does not return"
            : "  Here " + values;
    return (values.isEmpty() ? "" : here + ".\n")
        + failure.flaw().map(this::ofFlaw).orElseGet(this::ofRun);
  }

  private String ofFlaw(Flaw flaw) {
    if (flaw instanceof Flaw.Initiation) {
      return "  The program can start like this:\n" + states.of(evidence.start());
    }
    if (flaw instanceof Flaw.Satisfaction path) {
      return edges("The path takes", path.stem())
          + edges("Again and again it takes", path.cycle())
          + "  It need not be a run of the program. To rule it out, label an edge that a thread\n"
          + "  must take, mark an edge Bad, or let a node say more. The cycle can begin like this:\n"
          + states.of(evidence.start());
    }
    if (flaw instanceof Flaw.Consecution gap) {
      return edges("Each of these edges would take the step", gap.remedies()) + counterModel();
    }
    return (flaw instanceof Flaw.Acceptance rise ? ranks(rise) : "") + counterModel();
  }

  private String counterModel() {
    String advice =
        "  The node and every invariant hold in the state below. If no run can reach it, add\n"
            + "  an invariant that rules it out.";
    if (evidence.steps().isEmpty()) {
      return advice + "\n" + states.of(evidence.start());
    }
    StepView step = evidence.steps().get(0);
    return advice
        + " Here "
        + step.mover()
        + " moves (* marks before => after):\n"
        + states.of(step);
  }

  private String ranks(Flaw.Acceptance rise) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("rank", "before", "after")));
    for (Flaw.RankChange change : rise.ranks()) {
      rows.add(
          List.of(
              change.rank().span().text(),
              value(evidence, change, change.before()),
              value(evidence, change, change.after())));
    }
    return rise.ranks().isEmpty() ? "" : Columns.table(rows, 4);
  }

  static String value(Evidence evidence, Flaw.RankChange change, Optional<Value> value) {
    Sort sort = change.rank().term().sort();
    return value.map(defined -> evidence.values().of(defined, sort)).orElse("undefined");
  }

  private static String edges(String heading, List<Edge> edges) {
    return edges.isEmpty()
        ? ""
        : edges.stream()
            .map(edge -> "    " + edge.text() + "\n")
            .collect(Collectors.joining("", "  " + heading + ":\n", ""));
  }

  private boolean isAboutFairRuns() {
    return task.temporal().stream()
        .noneMatch(
            it -> it.formulaSpan().equals(failure.claimSpan()) && it.runs() instanceof Runs.Busy);
  }

  private String ofRun() {
    List<StepView> steps = evidence.steps();
    List<Trace.Move> run = failure.trace().moves();
    InterleavingText table = new InterleavingText(states.folding());
    OptionalInt loop = failure.trace().loop();
    int stem = loop.orElse(steps.size());
    String text = "  A real run starts like this:\n" + states.of(evidence.start());
    if (stem > 0) {
      text += "\n  It takes " + Counts.of(stem, "step") + ":\n";
      text += table.of(run.subList(0, stem), steps.subList(0, stem));
    }
    if (loop.isEmpty()) {
      return text
          + (isAboutFairRuns()
              ? "\n  Whatever follows, the property is false.\n"
              : "\n  Now that call cannot go on.\n");
    }
    if (stem == steps.size()) {
      String end = stem == 0 ? "" : states.of(steps.get(stem - 1).after());
      return text + "\n  Then no thread can move any more.\n" + end;
    }
    return text
        + "\n  Then it repeats these steps for ever"
        + (failure.trace().repeatsExactly() ? "." : ", perhaps with other records or numbers.")
        + (isAboutFairRuns() ? " That is fair: no other thread can move all the time.\n" : "\n")
        + table.of(run.subList(stem, run.size()), steps.subList(stem, steps.size()));
  }
}
