package myriad.lang.ide.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.display.PartitionView;
import myriad.engine.result.Result;
import myriad.lang.Run;
import myriad.lang.ide.proof.Row.Verdict;
import myriad.lang.print.TermPrinter;

/**
 * The rows of a proof from traces: one for each partition, and below it its annotated sample trace.
 */
final class PartitionRows {
  private PartitionRows() {}

  static List<Row> of(Run run, Result result) {
    return PartitionView.of(result, term -> TermPrinter.forClaims(run).print(term)).stream()
        .map(PartitionRows::partition)
        .toList();
  }

  private static Row partition(PartitionView view) {
    List<Row> sample = new ArrayList<>();
    for (PartitionView.Line line : view.sample()) {
      String step = line.thread().isEmpty() ? line.step() : line.thread() + ": " + line.step();
      sample.add(
          new Row(
              "step " + sample.size(),
              step + "  " + line.braced(),
              Optional.empty(),
              "",
              Optional.of(line.statement()),
              Optional.empty(),
              Optional.of(view),
              List.of()));
    }
    return new Row(
        view.name(),
        view.name() + ": " + String.join(", ", view.facts()),
        Optional.of(new Verdict(Standing.PROVED)),
        view.purpose(),
        Optional.of(view.partition().goal()),
        Optional.empty(),
        Optional.of(view),
        sample);
  }
}
