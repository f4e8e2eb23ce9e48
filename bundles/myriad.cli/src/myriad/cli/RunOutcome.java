package myriad.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Report;
import myriad.engine.result.Warning;
import myriad.lang.Diagnostic;
import myriad.lang.Run;

/**
 * The outcome of one run.
 *
 * @param report empty for bad input
 * @param time what the verifier took
 */
record RunOutcome(Run run, Optional<Report> report, Duration time) {

  static ExitStatus statusOf(List<RunOutcome> outcomes) {
    ExitStatus status = ExitStatus.SUCCESS;
    for (RunOutcome outcome : outcomes) {
      status = status.and(outcome.status());
    }
    return status;
  }

  /** The verifier's warnings about the sources. */
  List<Diagnostic> warnings() {
    List<Diagnostic> warnings = new ArrayList<>();
    for (Warning warning : report.isPresent() ? report.get().warnings() : List.<Warning>of()) {
      warnings.add(diagnostic(warning));
    }
    return warnings;
  }

  static Diagnostic diagnostic(Warning warning) {
    return new Diagnostic(Diagnostic.Severity.WARNING, warning.span(), warning.message());
  }

  /** The number of warnings of a verified run, about its input and about its results. */
  int warningCount() {
    return report.map(it -> it.warnings().size() + run.diagnostics().size()).orElse(0);
  }

  ExitStatus status() {
    return report.isPresent() ? ExitStatus.of(report.get().verdict()) : ExitStatus.BAD_INPUT;
  }
}
