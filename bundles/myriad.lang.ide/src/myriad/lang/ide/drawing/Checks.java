package myriad.lang.ide.drawing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Standing;

/**
 * The verification results of a sketch, by part.
 *
 * @param whole the status of the whole drawing
 * @param parts no entry for a part of which nothing is known
 * @param lasso the positions of edges on a path that breaks the property, such as "cycle 2"
 * @param escape the failure that the lasso shows
 * @param usages the unsat cores of a graph's proved invariants
 */
public record Checks(
    DrawingStatus whole,
    Map<Part, DrawingStatus> parts,
    Map<Part, String> lasso,
    Optional<DrawingStatus> escape,
    List<Part.Offer> offers,
    List<Usage> usages) {
  /** No results, with the reason. */
  public static Checks none(String reason) {
    return only(DrawingStatus.of(Standing.OUT_OF_DATE, "not checked", reason));
  }

  static Checks only(DrawingStatus whole) {
    return new Checks(whole, Map.of(), Map.of(), Optional.empty(), List.of(), List.of());
  }

  /**
   * The worst results among the proofs of the sheet's file. Proofs of another text are ignored.
   *
   * @param onScreen the text of each open file
   */
  public static Checks of(
      Sheet sheet, Sketch sketch, List<Proof> proofs, Function<Path, Optional<String>> onScreen) {
    Function<Path, Optional<String>> drawn =
        file -> Optional.of(sheet.text()).filter(text -> file.equals(sheet.file()));
    List<Checks> all = new ArrayList<>();
    for (Proof proof : proofs) {
      if (proof.textOf(sheet.file()).isPresent()) {
        boolean current = !proof.isOutOfDate(drawn) && !proof.isOutOfDate(onScreen);
        all.add(current ? of(sketch, proof) : none("save to check this text."));
      }
    }
    return all.stream()
        .sorted(Comparator.comparing(checks -> checks.whole.standing()))
        .reduce(Checks::despite)
        .orElse(none("no .myr file of a Myriad project includes this file."));
  }

  /** These checks, except that a node is proved only if another run of its file proves it too. */
  private Checks despite(Checks other) {
    Map<Part, DrawingStatus> agreed = new HashMap<>(parts);
    parts.forEach(
        (part, verdict) -> {
          if (part instanceof Part.Node && verdict.standing() == Standing.PROVED) {
            agreed.compute(part, (same, proved) -> other.parts.get(same));
          }
        });
    return new Checks(whole, agreed, lasso, escape, offers, usages);
  }

  private static Checks of(Sketch sketch, Proof proof) {
    if (proof.stage() instanceof ProofStage.Abandoned abandoned) {
      return only(DrawingStatus.of(Standing.UNKNOWN, "unknown", abandoned.reason()));
    }
    if (proof.stage() instanceof ProofStage.Invalid) {
      return none("").with(sketch, proof.run().diagnostics());
    }
    return proof
        .report()
        .map(report -> of(sketch, proof.run(), report, proof.isPending()))
        .orElse(only(DrawingStatus.of(Standing.RUNNING, "running", "")));
  }

  /**
   * The results in a report for a sketch that was read from the texts of its run.
   *
   * @param pending whether more results are to come
   */
  public static Checks of(Sketch sketch, Run run, Report report, boolean pending) {
    Checks drawn =
        sketch instanceof DiagramSketch diagram
            ? new DiagramChecks(diagram, report, pending).checks(run.task().orElseThrow())
            : new GraphChecks((GraphSketch) sketch, report, pending).checks();
    return report.results().stream()
        .filter(
            it ->
                drawn.whole.standing() == Standing.PROVED
                    && it.property().counts()
                    && it.status() != Status.PROVED)
        .min(Comparator.comparing(it -> Standing.of(it.status(), pending)))
        .map(it -> drawn.besides(it, pending))
        .orElse(drawn);
  }

  /**
   * These checks, with the status of another property that is not proved, so that the drawing is
   * not mistaken for a proof of its whole file.
   */
  private Checks besides(Result open, boolean pending) {
    DrawingStatus other = DrawingStatus.of(open, pending);
    String message =
        "what is drawn holds, but " + open.property().name() + " is " + other.word() + ".";
    return new Checks(
        new DrawingStatus(other.standing(), other.word(), message, other.failure()),
        parts,
        lasso,
        escape,
        offers,
        usages);
  }

  /** These checks, unless the text has errors: then only the errors show, each at its part. */
  public Checks with(Sketch sketch, List<Diagnostic> diagnostics) {
    List<Diagnostic> errors = diagnostics.stream().filter(Diagnostic::isError).toList();
    if (errors.isEmpty()) {
      return this;
    }
    Map<Part, DrawingStatus> marked = new HashMap<>();
    for (Diagnostic error : errors) {
      sketch
          .partAt(Proof.fileOf(error.span()), error.span().offset())
          .ifPresent(
              part ->
                  marked.putIfAbsent(
                      part, DrawingStatus.of(Standing.FAILED, "error", error.message())));
    }
    Span first = errors.get(0).span();
    String where = Proof.fileOf(first).getFileName() + ", line " + first.line() + ": ";
    DrawingStatus worst =
        DrawingStatus.of(Standing.FAILED, "error", where + errors.get(0).message());
    return new Checks(worst, marked, Map.of(), Optional.empty(), List.of(), List.of());
  }

  public Optional<DrawingStatus> at(Part part) {
    return Optional.ofNullable(parts.get(part));
  }

  /** The verdict on a part, or else on the lasso that it is on. */
  public Optional<DrawingStatus> explaining(Part part) {
    return at(part).or(() -> escape.filter(verdict -> lasso.containsKey(part)));
  }
}
