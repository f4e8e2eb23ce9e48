package myriad.cli;

import java.time.Duration;
import java.util.Optional;
import myriad.engine.result.Report;
import myriad.lang.Run;

/**
 * What became of one run.
 *
 * @param report empty for bad input
 * @param time what the verifier took
 */
record Outcome(Run run, Optional<Report> report, Duration time) {

  ExitStatus status() {
    return report.isPresent() ? ExitStatus.of(report.get().verdict()) : ExitStatus.BAD_INPUT;
  }
}
