package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.ProofRule;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;

/** Collects the quick fixes for a region of a file. */
record Fixes(Snapshot snapshot, Path file, List<Proof> proofs) {
  List<Fix> in(Region region) {
    RunIndex index = snapshot.index(file);
    Source source = snapshot.source(file);
    List<Fix> fixes = new ArrayList<>();
    for (Diagnostic problem : snapshot.diagnostics(file)) {
      boolean here = Region.of(problem.span()).touches(region);
      SpellingFixes.of(problem, source)
          .filter(fix -> here || fix.edits().get(0).region().touches(region))
          .ifPresent(fixes::add);
      Optional<Fix> exact = here ? SpellingFixes.exact(problem, source) : Optional.empty();
      exact.ifPresent(fixes::add);
      if (here && exact.isEmpty()) {
        fixes.addAll(GroupingFixes.of(index, problem.span()));
        fixes.addAll(new DeclarationFixes(index, problem.span()).all());
        fixes.addAll(new FieldFixes(index, problem.span()).all());
      }
    }
    fixes.addAll(supports(rule -> Region.of(Spans.of(rule)).touches(region)));
    fixes.addAll(inferred(span -> Region.of(span).touches(region)));
    return distinct(fixes);
  }

  /** The quick assists: fixes without a diagnostic. */
  List<Fix> hints() {
    List<Fix> hints = new ArrayList<>(supports(rule -> true));
    hints.addAll(inferred(span -> true));
    return distinct(hints);
  }

  private List<Fix> inferred(Predicate<Span> picked) {
    Predicate<Span> here = picked.and(span -> Proof.fileOf(span).equals(file));
    return currentProofs()
        .flatMap(proof -> Stream.of(InferenceFixes.at(here, proof), DiagramFixes.at(here, proof)))
        .flatMap(Optional::stream)
        .toList();
  }

  private List<Fix> supports(Predicate<ProofRule> picked) {
    List<ProofRule> rules =
        snapshot.index(file).document(file).getRules().stream().filter(picked).toList();
    return (rules.isEmpty() ? Stream.<Proof>of() : currentProofs())
        .flatMap(
            proof -> rules.stream().flatMap(it -> new SupportFixes(file, it).from(proof).stream()))
        .toList();
  }

  /** Two problems, or two proofs, may call for the same change. */
  private static List<Fix> distinct(List<Fix> fixes) {
    Set<List<Edit>> seen = new HashSet<>();
    return fixes.stream().filter(fix -> seen.add(fix.edits())).toList();
  }

  private Stream<Proof> currentProofs() {
    return proofs.stream()
        .filter(proof -> proof.run().files().contains(file) && !proof.isOutOfDate(snapshot::text));
  }
}
