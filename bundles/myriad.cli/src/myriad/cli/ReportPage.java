package myriad.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Report;
import myriad.lang.Run;

/** The HTML page of {@code --report}, for a client that has verified a run itself. */
public final class ReportPage {
  private ReportPage() {}

  public static String of(Run run, Report report) {
    return HtmlReport.of(List.of(new RunOutcome(run, Optional.of(report), Duration.ZERO)));
  }
}
