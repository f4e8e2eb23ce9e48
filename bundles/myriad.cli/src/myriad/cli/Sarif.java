package myriad.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.cache.Digest;
import myriad.engine.display.Evidence;
import myriad.engine.display.ValueText;
import myriad.engine.result.Failure;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Warning;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Run;

/**
 * Results as a SARIF 2.1.0 log. It has one run, because code-scanning services take no more from a
 * tool, and only findings, because they show every result as an alert.
 */
final class Sarif {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private static final int CLAIM_ID = 1;

  private final Run run;
  private final SarifPlaces places;

  private Sarif(Run run) {
    this.run = run;
    this.places = new SarifPlaces(run);
  }

  static String of(List<RunOutcome> outcomes) {
    SarifObject driver =
        new SarifObject()
            .with("name", "Myriad")
            .with("rules", Stream.of(SarifRule.values()).map(SarifRule::descriptor).toList());
    Version.number()
        .ifPresent(number -> driver.with("version", number).with("semanticVersion", number));
    SarifObject run =
        new SarifObject()
            .with("tool", new SarifObject().with("driver", driver))
            .with("invocations", List.of(invocation(outcomes)))
            .with("originalUriBaseIds", SarifPlaces.bases())
            .with("columnKind", "utf16CodeUnits")
            .with("results", outcomes.stream().flatMap(Sarif::results).toList());
    SarifObject log =
        new SarifObject()
            .with("$schema", SCHEMA)
            .with("version", "2.1.0")
            .with("runs", List.of(run));
    return Json.text(log.json());
  }

  private static SarifObject invocation(List<RunOutcome> outcomes) {
    ExitStatus status = RunOutcome.statusOf(outcomes);
    List<SarifObject> notes = new ArrayList<>();
    for (RunOutcome outcome : outcomes) {
      for (String note : outcome.report().map(ResultWording::notes).orElse(List.of())) {
        notes.add(new SarifObject().with("level", "note").says(outcome.run().main() + ": " + note));
      }
    }
    return new SarifObject()
        .with("executionSuccessful", status != ExitStatus.BAD_INPUT)
        .with("exitCode", status.code())
        .with("toolExecutionNotifications", notes);
  }

  private static Stream<SarifObject> results(RunOutcome outcome) {
    Sarif sarif = new Sarif(outcome.run());
    return Stream.concat(
        Stream.concat(
            outcome.run().diagnostics().stream().map(sarif::remark),
            outcome.report().stream()
                .flatMap(report -> report.warnings().stream())
                .map(sarif::warning)),
        outcome.report().stream()
            .flatMap(report -> report.results().stream())
            .filter(result -> result.property().counts() && result.status() != Status.PROVED)
            .flatMap(sarif::findings));
  }

  private SarifObject remark(Diagnostic diagnostic) {
    SarifRule rule = diagnostic.isError() ? SarifRule.INPUT_ERROR : SarifRule.INPUT_WARNING;
    return result(rule, diagnostic.message(), diagnostic.span(), diagnostic.message())
        .with("properties", about());
  }

  private SarifObject warning(Warning warning) {
    SarifObject result = remark(RunOutcome.diagnostic(warning));
    return warning
        .run()
        .map(
            shown ->
                SarifFlows.of(shown, new Evidence(run.task().orElseThrow(), shown).steps(), places))
        .map(flows -> result.with("codeFlows", flows))
        .orElse(result);
  }

  /** A reachable violation makes the counter-models of the same property redundant. */
  private Stream<SarifObject> findings(Result result) {
    SarifRule rule = SarifRule.valueOf(result.status().name());
    String name = result.property().name();
    if (result.failures().isEmpty()) {
      String message = name + " is " + ResultWording.of(result.status()) + ": " + result.reason();
      return Stream.of(
          result(rule, message, result.property().span(), result.property().span().text())
              .with("properties", about().with("property", name)));
    }
    return result.mainFailures().stream()
        .map(
            failure ->
                failure(rule, failure)
                    .with(
                        "properties",
                        about().with("property", name).with("statement", failure.statement())));
  }

  private SarifObject failure(SarifRule rule, Failure failure) {
    Evidence evidence = new Evidence(run.task().orElseThrow(), failure);
    Map<String, String> witness = evidence.witness();
    String values = witness.isEmpty() ? "" : ", for " + ValueText.equations(witness);
    SarifObject claim =
        places
            .of(failure.claimSpan())
            .with("id", CLAIM_ID)
            .says("The claim that breaks" + values + ".");
    return result(rule, failure.message(), FailureText.culprit(failure), failure.claimSpan().text())
        .linking("the claim", CLAIM_ID)
        .with("relatedLocations", List.of(claim))
        .with("codeFlows", SarifFlows.of(failure, evidence.steps(), places));
  }

  /**
   * A result at a location.
   *
   * @param subject distinguishes it from others on the same line, and does not change when lines
   *     move
   */
  private SarifObject result(SarifRule rule, String message, Span span, String subject) {
    long subjectHash = new Digest().add(subject.replaceAll("\\s", "")).handle();
    SarifObject fingerprints =
        new SarifObject()
            .with("primaryLocationLineHash", places.lineHash(span))
            .with("subjectHash/v1", Long.toHexString(subjectHash));
    return rule.result()
        .says(places.isArgument(span) ? span.file() + ": " + message : message)
        .with("locations", List.of(places.of(span)))
        .with("partialFingerprints", fingerprints);
  }

  private SarifObject about() {
    return new SarifObject().with("run", run.main().toString());
  }
}
