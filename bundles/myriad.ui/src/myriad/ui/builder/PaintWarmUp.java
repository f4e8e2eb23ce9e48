package myriad.ui.builder;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import myriad.diagram.proof.DryRun;
import myriad.diagram.state.Storyboard;
import myriad.engine.result.Failure;
import myriad.lang.Run;
import myriad.lang.ide.explain.Explanation;
import myriad.lang.ide.proof.Proof;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/** Draws the first failure and a diagram off screen, so that no click waits for class loading. */
final class PaintWarmUp {
  private final AtomicBoolean held = new AtomicBoolean();
  private final AtomicBoolean sketched = new AtomicBoolean();

  void consider(List<Proof> proofs) {
    if (proofs.stream().anyMatch(proof -> !proof.isPending()) && !sketched.getAndSet(true)) {
      Job.createSystem("Preparing drawings", (ICoreRunnable) monitor -> DryRun.draw()).schedule();
    }
    for (Proof proof : held.get() ? List.<Proof>of() : proofs) {
      proof.report().stream()
          .flatMap(report -> report.results().stream())
          .flatMap(result -> result.failures().stream())
          .findFirst()
          .ifPresent(failure -> draw(proof.run(), failure));
    }
  }

  void draw(Run run, Failure failure) {
    if (held.getAndSet(true)) {
      return;
    }
    ICoreRunnable drawing =
        monitor -> {
          Explanation explanation = new Explanation(run, failure);
          explanation.parts(explanation.lastFrame());
          new Storyboard(
                  explanation.pageOf(explanation.lastFrame()).frames(), explanation.witness())
              .picture(explanation.lastFrame());
        };
    Job.createSystem("Preparing pictures", drawing).schedule();
  }
}
