package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import myriad.engine.result.Failure;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic.Severity;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Problem;
import myriad.lang.ide.proof.Proof;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.LanguageClient;

/** Publishes the diagnostics of the open files and their runs, and clears those that have gone. */
final class Publisher {
  private final LanguageClient client;
  private final Texts texts;
  private final EditingService editing;
  private final Map<Path, List<Diagnostic>> remarks = new HashMap<>();
  private Map<String, PublishDiagnosticsParams> sent = Map.of();

  /**
   * Whether a text has changed since the diagnostics were computed, so that their ranges are wrong.
   */
  private boolean outdated;

  Publisher(LanguageClient client, Texts texts, EditingService editing) {
    this.client = client;
    this.texts = texts;
    this.editing = editing;
  }

  void outdate() {
    outdated = true;
  }

  /** Computes the diagnostics of the current texts. */
  void check() {
    Function<Path, Text> all = texts.all();
    Set<Path> files = new HashSet<>(texts.openFiles());
    texts.openFiles().forEach(file -> files.addAll(editing.related(file)));
    remarks.clear();
    for (Path file : files) {
      List<Diagnostic> found = new ArrayList<>();
      for (myriad.lang.Diagnostic remark : editing.diagnostics(file)) {
        Range range = all.apply(file).range(Region.of(remark.span()));
        found.add(diagnostic(range, remark.severity(), remark.message()));
      }
      if (!found.isEmpty() || texts.onScreen(file).isPresent()) {
        remarks.put(file, found);
      }
    }
    outdated = false;
  }

  /** Sends what differs from the last time, unless a check is yet to come. */
  void publish(List<LspFinding> findings) {
    if (outdated) {
      return;
    }
    Function<Path, Text> all = texts.all();
    Map<Path, Set<Diagnostic>> byFile = new HashMap<>();
    remarks.forEach((file, found) -> byFile.put(file, new LinkedHashSet<>(found)));
    for (LspFinding finding : findings) {
      diagnostic(finding, all)
          .ifPresent(byFile.computeIfAbsent(finding.file(), file -> new LinkedHashSet<>())::add);
    }
    for (Path file : texts.openFiles()) {
      for (Fix fix : editing.hints(file)) {
        Range range = all.apply(file).range(Region.of(fix.problem()));
        byFile
            .computeIfAbsent(file, key -> new LinkedHashSet<>())
            .add(new Diagnostic(range, fix.title(), DiagnosticSeverity.Hint, "myriad"));
      }
    }
    Map<String, PublishDiagnosticsParams> now = new HashMap<>();
    byFile.forEach(
        (file, found) -> {
          Text text = all.apply(file);
          Integer version = text.version().orElse(null);
          now.put(
              text.uri(), new PublishDiagnosticsParams(text.uri(), List.copyOf(found), version));
        });
    send(now);
  }

  /** Two spellings of a URI may be one file to the client, so old diagnostics are cleared first. */
  private void send(Map<String, PublishDiagnosticsParams> now) {
    for (String uri : sent.keySet()) {
      if (!now.containsKey(uri)) {
        client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
      }
    }
    for (PublishDiagnosticsParams params : now.values()) {
      if (!params.equals(sent.get(params.getUri()))) {
        client.publishDiagnostics(params);
      }
    }
    sent = now;
  }

  private static Optional<Diagnostic> diagnostic(LspFinding finding, Function<Path, Text> all) {
    Problem problem = finding.problem();
    return location(finding, problem.span(), all)
        .map(
            at -> {
              Diagnostic made = diagnostic(at.getRange(), problem.severity(), finding.message());
              if (problem.role() == Problem.Role.PENDING) {
                made.setSeverity(DiagnosticSeverity.Information);
              }
              problem
                  .failure()
                  .flatMap(failure -> otherEnd(finding, failure, all))
                  .ifPresent(related -> made.setRelatedInformation(List.of(related)));
              return made;
            });
  }

  /**
   * A failure shows at its statement and at its claim, and each has the other as related
   * information.
   */
  private static Optional<DiagnosticRelatedInformation> otherEnd(
      LspFinding finding, Failure failure, Function<Path, Text> all) {
    boolean atStatement = finding.problem().span().equals(failure.statementSpan());
    if (failure.claimSpan().equals(failure.statementSpan())) {
      return Optional.empty();
    }
    String step = failure.statement() == 0 ? "The start of the program" : "The step that breaks it";
    return location(finding, atStatement ? failure.claimSpan() : failure.statementSpan(), all)
        .map(at -> new DiagnosticRelatedInformation(at, atStatement ? "The claim" : step));
  }

  private static Optional<Location> location(
      LspFinding finding, Span span, Function<Path, Text> all) {
    Text text = all.apply(Proof.fileOf(span));
    return finding.place(span, text).map(text::location);
  }

  private static Diagnostic diagnostic(Range range, Severity severity, String message) {
    DiagnosticSeverity level =
        severity == Severity.ERROR ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
    return new Diagnostic(range, message, level, "myriad");
  }
}
