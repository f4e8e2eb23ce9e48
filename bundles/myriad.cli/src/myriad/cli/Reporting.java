package myriad.cli;

import java.util.List;
import myriad.lang.Run;

/** The output options of a {@code verify} command: what to write, and where. */
record Reporting(
    Terminal terminal, boolean json, boolean statistics, LeapFlags leap, List<ResultFile> files) {

  /** A new report on standard output. */
  Output output() {
    return json
        ? new JsonOutput(terminal)
        : new TextOutput(terminal, leap.mostInFull(), statistics);
  }

  /** Prints what is known of a run before it is verified. */
  void introduce(Run run, Output output) {
    terminal.remark(run, run.diagnostics());
    if (run.task().isPresent() && leap.listsStatements()) {
      output.list(Listings.statements(run.task().get().system()));
    }
    if (run.task().isPresent() && leap.listsLabels()) {
      output.list(Listings.labels(run.labels()));
    }
  }

  void save(List<RunOutcome> outcomes) {
    for (ResultFile file : files) {
      file.write(outcomes);
    }
  }
}
