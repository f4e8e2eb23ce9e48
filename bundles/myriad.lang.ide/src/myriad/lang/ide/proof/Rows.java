package myriad.lang.ide.proof;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.result.Counts;
import myriad.engine.result.Detail;
import myriad.engine.result.Failure;
import myriad.engine.result.Inferred;
import myriad.engine.result.Linearization;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Warning;
import myriad.engine.system.Span;
import myriad.engine.task.Diagram;
import myriad.engine.task.Invariant;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.lang.Diagnostic;
import myriad.lang.ide.proof.Row.Verdict;
import myriad.lang.print.AbstractionSource;
import myriad.lang.print.DiagramSource;
import myriad.lang.print.InferredSource;
import myriad.lang.print.TermPrinter;
import myriad.lang.source.Source;

/**
 * Builds the tree of the Proofs view for one proof: the run, its properties, and each method's
 * details.
 */
public final class Rows {
  /** What goes below a property. A method with evidence of its own adds a function here. */
  private static final List<Function<Result, List<Row>>> DETAILS =
      List.of(Rows::violation, ConditionRows::of, DiagramRows::of);

  private Rows() {}

  public static Row of(Proof proof) {
    Path main = proof.run().main();
    Span start = Source.startOf(main.toString());
    List<Row> children = new ArrayList<>();
    for (Diagnostic remark : proof.run().diagnostics()) {
      children.add(Row.note(remark.message(), Optional.of(remark.span())));
    }
    Optional<Report> report = proof.report();
    if (proof.stage() instanceof ProofStage.Searching searching && !searching.news().isEmpty()) {
      children.add(Row.of("news", searching.news(), new Verdict(Standing.RUNNING), "", start));
    }
    if (report.isPresent()) {
      report.get().results().forEach(result -> children.add(property(proof, result)));
      for (Warning warning : report.get().warnings()) {
        children.add(warning(warning));
      }
      report.get().notes().forEach(note -> children.add(Row.note(note, Optional.empty())));
    } else {
      proof.run().task().ifPresent(task -> children.addAll(awaited(task, verdict(proof))));
      proof.failures().map(it -> early(it, proof)).forEach(children::add);
    }
    String detail = (summary(proof) + "\nin " + main.getParent()).strip();
    return Row.of(
            start.file(),
            main.getFileName() + proof.approach().remark(),
            verdict(proof),
            detail,
            start)
        .with(children);
  }

  private static Verdict verdict(Proof proof) {
    if (proof.stage() instanceof ProofStage.Done done) {
      Standing standing =
          switch (done.report().verdict()) {
            case PROVED -> Standing.PROVED;
            case NOT_PROVED ->
                done.report().has(Status.VIOLATED) ? Standing.VIOLATED : Standing.FAILED;
            case UNKNOWN -> Standing.UNKNOWN;
          };
      return new Verdict(
          standing, ProofWording.of(done.report().verdict()), Optional.of(done.time()));
    }
    if (proof.stage() instanceof ProofStage.Invalid) {
      return new Verdict(Standing.FAILED, "bad input", Optional.empty());
    }
    if (proof.stage() instanceof ProofStage.Dormant) {
      return new Verdict(Standing.OUT_OF_DATE, "not opened", Optional.empty());
    }
    return new Verdict(proof.isPending() ? Standing.RUNNING : Standing.UNKNOWN);
  }

  private static String summary(Proof proof) {
    if (proof.stage() instanceof ProofStage.Abandoned abandoned) {
      return ProofWording.of(abandoned);
    } else if (proof.stage() instanceof ProofStage.Dormant) {
      return "It is verified when you open it.";
    }
    List<Status> statuses =
        proof.report().stream()
            .flatMap(report -> report.results().stream())
            .filter(result -> result.property().counts())
            .map(Result::status)
            .sorted()
            .toList();
    Stream<String> counts =
        statuses.stream()
            .distinct()
            .map(
                status ->
                    statuses.stream().filter(status::equals).count()
                        + " "
                        + ProofWording.of(status));
    return Stream.concat(counts, proof.report().stream().flatMap(it -> caveats(proof, it)))
        .collect(Collectors.joining(", "));
  }

  private static Stream<String> caveats(Proof proof, Report report) {
    int warnings = report.warnings().size() + proof.run().diagnostics().size();
    return Stream.of(
            report.scope().isEmpty() ? "" : "for " + report.scope(),
            verdict(proof).standing() == Standing.PROVED && report.claimsNothing()
                ? "only faults excluded"
                : "",
            proof.run().assuming().replaceFirst(", ", ""),
            warnings == 0 ? "" : Counts.of(warnings, "warning"))
        .filter(words -> !words.isEmpty());
  }

  private static Row warning(Warning warning) {
    String text = "line " + warning.span().line() + ": " + warning.message();
    return Row.note(text, Optional.of(warning.span())).showing(warning.run());
  }

  /** Placeholder rows for the goals of a run that has no results yet. */
  private static List<Row> awaited(Task task, Verdict verdict) {
    List<Row> rows = new ArrayList<>();
    for (Invariant invariant : task.invariants()) {
      if (invariant.role() != Invariant.Role.CANDIDATE) {
        rows.add(Row.of(invariant.name(), invariant.name(), verdict, "", invariant.span()));
      }
    }
    task.temporal().forEach(it -> rows.add(Row.of(it.name(), it.name(), verdict, "", it.span())));
    task.object()
        .ifPresent(
            it ->
                rows.add(
                    Row.of(
                        Specification.PROPERTY, Specification.PROPERTY, verdict, "", it.span())));
    task.targets().forEach(it -> rows.add(Row.of(it.name(), it.name(), verdict, "", it.span())));
    return rows;
  }

  /** A failure that is found before its property has a result. */
  private static Row early(Failure failure, Proof proof) {
    String message = failure.message();
    return Row.of(
            message, message, new Verdict(proof.standingOf(failure)), "", failure.statementSpan())
        .showing(Optional.of(failure));
  }

  private static Row property(Proof proof, Result result) {
    String name = result.property().name();
    Standing standing = Standing.of(result.status(), proof.isPending());
    String status = standing == Standing.RUNNING ? ProofWording.of(standing) : status(result);
    Optional<Duration> time =
        result.conditions().isEmpty()
            ? Optional.empty()
            : Optional.of(ConditionRows.time(result.conditions()));
    Optional<Failure> failure = result.failures().stream().findFirst();
    List<Row> parts = new ArrayList<>(PartitionRows.of(proof.run(), result));
    Inferred.in(result).ifPresent(it -> parts.add(inferred(new InferredSource(proof.run(), it))));
    DiagramSource.in(proof.run(), result).ifPresent(it -> parts.add(synthesised(it)));
    Linearization.in(result).ifPresent(it -> parts.addAll(linearization(proof, it)));
    DETAILS.forEach(details -> parts.addAll(details.apply(result)));
    return Row.of(
            name,
            result.property().counts() ? name : name + " (candidate)",
            new Verdict(standing, status, time),
            failure.map(Failure::message).orElseGet(() -> grounds(result)),
            result.property().span())
        .showing(failure.or(() -> Reached.runOf(result)))
        .with(parts);
  }

  private static String status(Result result) {
    boolean limited =
        result.status() == Status.PROVED && result.property().threads().isRestriction();
    return ProofWording.of(result.status())
        + (limited ? " (" + ProofWording.of(result.property().threads()) + ")" : "");
  }

  private static String grounds(Result result) {
    if (result.status() != Status.PROVED) {
      return result.reason();
    }
    String method =
        result.details().isEmpty()
            ? "by " + ProofWording.of(result.method())
            : result.details().stream().map(Detail::summary).collect(Collectors.joining(", "));
    return result.uses().isEmpty() ? method : method + ", " + ConditionRows.uses(result.uses());
  }

  private static List<Row> linearization(Proof proof, Linearization found) {
    List<Row> rows = new ArrayList<>();
    AbstractionSource.of(proof.run(), found)
        .forEach(line -> rows.add(Row.note(line, Optional.empty())));
    found
        .points()
        .forEach(
            (procedure, spans) ->
                spans.forEach(
                    span ->
                        rows.add(
                            Row.note(
                                procedure
                                    + " takes effect at line "
                                    + span.line()
                                    + ": "
                                    + span.text(),
                                Optional.of(span)))));
    return rows;
  }

  private static Row inferred(InferredSource source) {
    return Row.note("invariant " + source.inferred().name(), Optional.empty())
        .with(source.items().stream().map(item -> Row.note(item, Optional.empty())).toList());
  }

  private static Row synthesised(DiagramSource source) {
    Diagram diagram = source.synthesised().diagram();
    TermPrinter printer = TermPrinter.forClaims(source.run());
    return Row.note("diagram " + diagram.name(), Optional.empty())
        .with(
            diagram.nodes().stream()
                .map(
                    it ->
                        Row.note(it.name() + ": " + printer.print(it.formula()), Optional.empty()))
                .toList());
  }

  private static List<Row> violation(Result result) {
    return result.failures().stream()
        .filter(Failure::reachable)
        .limit(1)
        .map(
            run ->
                Row.of(
                        "violation",
                        "a run of " + Counts.of(run.trace().moves().size(), "step"),
                        new Verdict(Standing.VIOLATED),
                        run.message(),
                        run.statementSpan())
                    .showing(Optional.of(run)))
        .toList();
  }
}
