package myriad.cli;

import static myriad.cli.html.Html.all;
import static myriad.cli.html.Html.element;
import static myriad.cli.html.Html.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.cli.html.FailureHtml;
import myriad.cli.html.Html;
import myriad.cli.html.Page;
import myriad.cli.html.PartitionHtml;
import myriad.engine.display.PartitionView;
import myriad.engine.result.Failure;
import myriad.engine.result.Linearization;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.print.AbstractionSource;
import myriad.lang.print.InferredSource;
import myriad.lang.print.PlacedItems;

/**
 * Writes results as one web page: for each run its verdict, its properties and their
 * counterexamples.
 *
 * @param number the place of the run on the page, from which its anchors are made
 */
record HtmlReport(RunOutcome outcome, int number, Sheets sheets) {
  private static final String TITLE = "Myriad report";

  static String of(List<RunOutcome> outcomes) {

    Sheets sheets = new Sheets();
    Html runs =
        all(
            IntStream.range(0, outcomes.size())
                .mapToObj(i -> new HtmlReport(outcomes.get(i), i + 1, sheets).section()));
    return Page.of(TITLE, element("main", element("h1", TITLE), runs));
  }

  private Html section() {
    Stream<Html> remarks =
        Stream.concat(outcome.run().diagnostics().stream(), outcome.warnings().stream())
            .map(remark -> element("pre.remark", outcome.run().render(remark)));
    return element(
        "section",
        element(
            "h2",
            text(outcome.run().main() + " "),
            badge(outcome.status(), TextOutput.conclusion(outcome))),
        all(remarks),
        outcome.report().map(this::results).orElse(Html.NONE));
  }

  private Html results(Report report) {
    List<Failure> failures = TextOutput.failures(report);
    failures.addAll(report.runsOfWarnings());
    failures.addAll(report.runsToTargets());
    Stream<Html> rows =
        report.results().stream()
            .filter(result -> result.property().counts())
            .map(result -> row(result, failures));
    return element(
        "div",
        element("table.results", all(rows)),
        all(ResultWording.notes(report).stream().map(note -> element("p.note", note))),
        all(
            Linearization.in(report).stream()
                .flatMap(it -> AbstractionSource.of(outcome.run(), it).stream())
                .map(line -> element("pre.inferred", line))),
        all(
            InferredSource.in(outcome.run(), report).stream()
                .map(source -> element("pre.inferred", new PlacedItems(source).text()))),
        all(IntStream.range(0, failures.size()).mapToObj(i -> evidence(failures.get(i), i))),
        new DrawingsHtml(outcome.run(), report).html(sheets),
        all(PartitionText.views(outcome.run(), report).stream().map(HtmlReport::partition)));
  }

  private Html row(Result result, List<Failure> failures) {
    Html detail = text(TextOutput.detail(result));
    Optional<Failure> shown =
        result.failures().stream().findFirst().or(() -> Reached.runOf(result));
    if (shown.isPresent()) {
      detail = element("a", detail).with("href", "#" + anchor(failures.indexOf(shown.get())));
    }
    return element(
        "tr",
        element("td", badge(result.status(), TextOutput.status(result))),
        element("td", element("code", result.property().name())),
        element("td", detail));
  }

  /** The first failure of a run is expanded. */
  private Html evidence(Failure failure, int index) {
    boolean proves = outcome.report().orElseThrow().runsToTargets().contains(failure);
    Status status = proves ? Status.PROVED : failure.reachable() ? Status.VIOLATED : Status.FAILED;
    boolean isWarning = outcome.report().orElseThrow().runsOfWarnings().contains(failure);
    Span culprit = FailureText.culprit(failure);
    Html summary =
        element(
            "summary",
            isWarning ? badge(Status.UNKNOWN, "warning") : badge(status, ResultWording.of(status)),
            message(failure.message()),
            element("span.place", " at line " + culprit.line()));
    Html details =
        element("details", summary, FailureHtml.of(outcome.run(), failure))
            .with("id", anchor(index));
    return index == 0 ? details.with("open", "") : details;
  }

  /** The first partition of a proof is expanded. */
  private static Html partition(PartitionView view) {
    Html summary = element("summary", badge(Status.PROVED, view.name()), message(view.purpose()));
    Html details = element("details", summary, PartitionHtml.of(view));
    return view.partition().number() == 1 ? details.with("open", "") : details;
  }

  /** A message quotes source text between backticks. */
  private static Html message(String message) {
    String[] pieces = message.split("`");
    return all(
        IntStream.range(0, pieces.length)
            .mapToObj(i -> i % 2 == 0 ? text(pieces[i]) : element("code", pieces[i])));
  }

  private static Html badge(Enum<?> status, String words) {
    return element("span.status." + ResultWording.of(status), words);
  }

  private String anchor(int failure) {
    return "run-" + number + "-failure-" + (failure + 1);
  }
}
