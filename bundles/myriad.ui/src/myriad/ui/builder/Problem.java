package myriad.ui.builder;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Warning;
import myriad.engine.system.Span;
import myriad.engine.task.Task;
import myriad.lang.Diagnostic;
import org.eclipse.core.resources.IMarker;

/**
 * What one marker says.
 *
 * @param severity one of the severities of {@link IMarker}
 */
record Problem(int severity, Span span, String message) {

  static Problem of(Diagnostic diagnostic) {
    int severity = diagnostic.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING;
    return new Problem(severity, diagnostic.span(), diagnostic.message());
  }

  /** The warnings, and the problems of everything that counts and is not proved. */
  static List<Problem> of(Report report) {
    Stream<Problem> unproved =
        report.results().stream()
            .filter(result -> result.property().counts() && result.status() != Status.PROVED)
            .flatMap(Problem::of);
    return Stream.concat(unproved, report.warnings().stream().map(Problem::of)).distinct().toList();
  }

  private static Problem of(Warning warning) {
    return new Problem(IMarker.SEVERITY_WARNING, warning.span(), warning.message());
  }

  private static Stream<Problem> of(Result result) {
    if (!result.failures().isEmpty()) {
      return result.failures().stream().flatMap(Problem::of);
    }
    // A blocked property is mended elsewhere, at the error that it leans on.
    boolean mild = result.status() == Status.BLOCKED || result.status() == Status.UNKNOWN;
    String status = result.status().name().toLowerCase(Locale.ROOT);
    return Stream.of(
        new Problem(
            mild ? IMarker.SEVERITY_WARNING : IMarker.SEVERITY_ERROR,
            result.property().span(),
            result.property().name() + " is " + status + ": " + result.reason()));
  }

  /** One problem at the statement and one at the claim, since either may be the wrong one. */
  private static Stream<Problem> of(Failure failure) {
    return Stream.of(failure.statementSpan(), failure.claimSpan())
        .map(span -> new Problem(IMarker.SEVERITY_ERROR, span, failure.message()));
  }

  /** A run without a report must not look like a run without problems. */
  static Problem unverified(Task task, String reason) {
    String message = "Not verified: " + reason + ". Save the file to try again.";
    return new Problem(IMarker.SEVERITY_WARNING, task.system().span(), message);
  }
}
