package myriad.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Linearization;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.task.Threads;
import myriad.lang.Run;
import myriad.lang.print.AbstractionSource;
import myriad.lang.print.InferredSource;
import myriad.lang.print.PlacedItems;

/** Results for a person: the counterexamples of each run, then its properties and its verdict. */
final class TextOutput implements Output {

  /** No limit on the failures that are shown in full. */
  static final int ALL = Integer.MAX_VALUE;

  private final Terminal terminal;
  private final AnsiStyle style;
  private final int mostInFull;
  private final boolean statistics;
  private final Set<Failure> shown = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<ExitStatus, Integer> tally = new EnumMap<>(ExitStatus.class);
  private int runs;
  private int warnings;
  private boolean needsGap;

  TextOutput(Terminal terminal, int mostInFull, boolean statistics) {
    this.mostInFull = mostInFull;
    this.statistics = statistics;
    this.terminal = terminal;
    this.style = new AnsiStyle(terminal.colour());
  }

  @Override
  public boolean isLive() {
    return terminal.interactive();
  }

  @Override
  public void preview(Run run, Report soFar) {
    explain(run, failures(soFar));
  }

  @Override
  public void list(String text) {
    paragraph(text);
  }

  @Override
  public void add(RunOutcome outcome) {
    runs++;
    warnings += outcome.warningCount();
    tally.put(outcome.status(), tally.getOrDefault(outcome.status(), 0) + 1);
    if (outcome.report().isEmpty()) {
      return;
    }
    Report report = outcome.report().get();
    List<Failure> failures = failures(report);
    explain(outcome.run(), failures);
    failures.removeIf(shown::contains);
    if (!failures.isEmpty()) {
      paragraph(new FailureText(outcome.run(), style).inBrief(failures));
    }
    shown.clear();
    for (Failure run : report.runsOfWarnings()) {
      paragraph(new FailureText(outcome.run(), style).ofWarning(run, folding()));
    }
    for (Failure run : report.runsToTargets()) {
      paragraph(new FailureText(outcome.run(), style).ofTarget(run, folding()));
    }
    for (String partition : PartitionText.paragraphs(outcome.run(), report, mostInFull == ALL)) {
      paragraph(partition);
    }
    Linearization.in(report)
        .filter(it -> it.isGuessed() || report.verdict() == Verdict.PROVED)
        .map(it -> AbstractionSource.of(outcome.run(), it))
        .filter(lines -> !lines.isEmpty())
        .ifPresent(lines -> paragraph(String.join("\n", lines) + "\n"));
    InferredSource.in(outcome.run(), report)
        .filter(source -> !source.isForeign() || mostInFull == ALL)
        .ifPresent(source -> paragraph(new PlacedItems(source).text()));
    if (statistics) {
      paragraph(StatisticsText.of(report));
    }
    paragraph(table(report) + verdict(outcome));
  }

  @Override
  public void finish(ExitStatus status) {
    if (runs > 1) {
      StringJoiner line = new StringJoiner(", ", runs + " runs: ", withWarnings(warnings) + "\n");
      tally.forEach((outcome, count) -> line.add(count + " " + word(outcome)));
      paragraph(line.toString());
    }
  }

  /** Prefers reachable violations, because then the program needs fixing before its proof does. */
  private void explain(Run run, List<Failure> failures) {
    List<Failure> real = new ArrayList<>();
    for (Failure failure : failures) {
      if (failure.reachable()) {
        real.add(failure);
      }
    }
    List<Failure> best = real.isEmpty() || mostInFull == ALL ? failures : real;
    for (Failure failure : best.subList(0, Math.min(mostInFull, best.size()))) {
      if (shown.add(failure)) {

        paragraph(new FailureText(run, style).inFull(failure, folding()));
      }
    }
  }

  private Folding folding() {
    return mostInFull == ALL ? Folding.OFF : Folding.ON;
  }

  /** A reachable violation makes the counter-models of the same property redundant. */
  static List<Failure> failures(Report report) {
    List<Failure> failures = new ArrayList<>();
    for (Result result : report.results()) {
      if (result.property().counts()) {
        failures.addAll(result.mainFailures());
      }
    }
    return failures;
  }

  private String table(Report report) {
    List<Status> statuses = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    for (Result result : report.results()) {
      if (result.property().counts()) {
        statuses.add(result.status());
        rows.add(List.of(status(result), result.property().name(), detail(result)));
      }
    }
    StringBuilder text = new StringBuilder();
    List<String> lines = Columns.align(rows);
    for (int i = 0; i < lines.size(); i++) {
      String status = rows.get(i).get(0);
      text.append("  ").append(style.of(statuses.get(i), status));
      text.append(lines.get(i).substring(status.length())).append('\n');
    }
    for (String note : ResultWording.notes(report)) {
      text.append("note: ").append(note).append('\n');
    }
    return text.toString();
  }

  static String status(Result result) {
    String status = ResultWording.of(result.status());
    Threads threads = result.property().threads();
    return result.status() == Status.PROVED && threads.isRestriction()
        ? status + " (" + Counts.of(threads.least(), "thread") + ")"
        : status;
  }

  static String detail(Result result) {
    if (!result.reason().isEmpty()) {
      return result.reason();
    }
    if (result.status() == Status.PROVED && !result.details().isEmpty()) {
      return result.details().get(0).summary();
    }
    if (result.failures().isEmpty()) {
      return result.uses().isEmpty() ? "" : "uses " + String.join(", ", result.uses());
    }
    Failure first = result.failures().get(0);
    boolean atStart = first.statement() == 0 && result.property().kind() != Property.Kind.TEMPORAL;
    String place = atStart ? "the start" : "line " + FailureText.culprit(first).line();
    int others = result.mainFailures().size() - 1;
    return "at " + place + (others == 0 ? "" : ", and " + Counts.of(others, "more failure"));
  }

  private String verdict(RunOutcome outcome) {

    String time = String.format(Locale.ROOT, " (%.2f s)", outcome.time().toMillis() / 1000.0);
    return style.bold(outcome.run().main() + ": " + conclusion(outcome)) + time + "\n";
  }

  static String conclusion(RunOutcome outcome) {
    String extent =
        outcome
            .report()
            .filter(it -> it.verdict() == Verdict.PROVED)
            .map(it -> reach(it) + outcome.run().assuming())
            .orElse("");
    return word(outcome.status()) + extent + withWarnings(outcome.warningCount());
  }

  private static String withWarnings(int count) {
    return count == 0 ? "" : ", with " + Counts.of(count, "warning");
  }

  private static String reach(Report report) {
    return extent(report) + (report.claimsNothing() ? ", but only faults were excluded" : "");
  }

  /** For how many threads everything is proved, unless that differs between properties. */
  private static String extent(Report report) {
    List<Threads> extents = new ArrayList<>();
    for (Result result : report.results()) {
      Property property = result.property();
      if (property.counts() && !extents.contains(property.threads())) {
        extents.add(property.threads());
      }
    }
    if (extents.size() != 1) {
      return ", in part for a fixed number of threads";
    }
    Threads threads = extents.get(0);
    if (threads.ofNet()) {
      return "";
    }
    if (!report.scope().isEmpty()) {
      return " for " + report.scope();
    }
    return threads.isFixed()
        ? " for " + Counts.of(threads.least(), "thread")
        : " for any number of threads";
  }

  private static String word(ExitStatus status) {
    return switch (status) {
      case SUCCESS -> "proved";
      case NOT_PROVED -> "not proved";
      case UNKNOWN -> "unknown";
      case BAD_INPUT, INTERNAL_ERROR -> "with errors";
    };
  }

  private void paragraph(String text) {
    terminal.print(needsGap ? "\n" + text : text);
    needsGap = true;
  }
}
