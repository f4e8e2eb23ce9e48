package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Run;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Problem;
import myriad.lang.ide.proof.Proof;

/**
 * A problem that verification found in the saved files.
 *
 * @param stale whether a file of its run has been edited since
 */
record LspFinding(Run run, Problem problem, boolean stale) {

  /**
   * Leaves out the front end's diagnostics of the saved text. Those of the editor's text replace
   * them.
   */
  static List<LspFinding> allOf(List<Proof> proofs, Texts texts) {
    List<LspFinding> findings = new ArrayList<>();
    for (Proof proof : proofs) {
      boolean stale = proof.isOutOfDate(texts::onScreen);
      Set<Diagnostic> remarks = Set.copyOf(proof.run().diagnostics());
      for (Problem problem : proof.problems()) {
        if (!remarks.contains(
            new Diagnostic(problem.severity(), problem.span(), problem.message()))) {
          findings.add(new LspFinding(proof.run(), problem, stale));
        }
      }
    }
    return findings;
  }

  Path file() {
    return Proof.fileOf(problem.span());
  }

  String message() {
    return (stale ? "When last saved: " : "") + problem.message();
  }

  /** Where one of the run's spans is in the text of its file now. */
  Optional<Region> place(Span span, Text text) {
    return text.follow(Region.of(span), run.texts().getOrDefault(span.file(), ""));
  }
}
