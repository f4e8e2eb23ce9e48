package myriad.ui.countermodel;

import java.util.Optional;
import myriad.diagram.picture.Tone;
import myriad.engine.result.Failure;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import myriad.ui.builder.ProofFailure;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The control that steps through one failure, in the view or beside a drawing. */
public final class FailureBrowser {
  private static final String SETTLED =
      "Out of date: the run has gone on, and no longer has this failure.";

  private final FailurePage page;
  private final Runnable onStep;
  private Optional<Walk> walk = Optional.empty();
  private ProofFailure finding;

  /** Adds one child to a parent. It calls back when the user goes to another step. */
  public FailureBrowser(Composite parent, Runnable onStep) {
    this.onStep = onStep;
    page = new FailurePage(parent, this::goTo, this::move);
    Proofs.get().onChange(control(), this::announce);
    Sources.get().onChange(control(), this::announce);
  }

  public Control control() {
    return page.control();
  }

  PictureCanvas canvas() {
    return page.canvas();
  }

  Optional<Walk> walk() {
    return walk;
  }

  ProofFailure finding() {
    return finding;
  }

  public void show(ProofFailure other) {
    finding = other;
    walk = Optional.of(Walk.toEndOf(finding));
    page.open(walk.get());
    announce();
  }

  boolean canMove(StepCommand move) {
    return walk.filter(now -> move.from(now.index(), now.explanation().lastFrame()) != now.index())
        .isPresent();
  }

  void move(StepCommand move) {
    walk.ifPresent(now -> goTo(move.from(now.index(), now.explanation().lastFrame())));
  }

  private void goTo(int frame) {
    walk = Optional.of(walk.orElseThrow().at(frame));
    page.step(walk.get());
    onStep.run();
  }

  private void announce() {
    walk.ifPresent(
        now -> {
          Failure failure = finding.failure();
          Optional<String> warning =
              isOutOfDate(finding.proof())
                  ? Optional.of(FailurePage.OUT_OF_DATE)
                  : Optional.of(SETTLED).filter(it -> isSettled());
          page.announce(
              failure.message(),
              failure.reachable() ? Tone.BAD : Tone.CHANGED,
              warning.orElse(now.explanation().advice()),
              warning.isPresent());
        });
  }

  /** Whether another method, or another run of the same text, has since proved the claim. */
  private boolean isSettled() {
    return Proofs.get().all().stream()
        .filter(
            it ->
                it.run().texts().equals(finding.proof().run().texts())
                    && it.stage() instanceof ProofStage.Done)
        .anyMatch(
            it ->
                it.failures()
                    .noneMatch(other -> other.claimSpan().equals(finding.failure().claimSpan())));
  }

  static boolean isOutOfDate(Proof shown) {
    return shown.isOutOfDate(Sources.get()::newestText)
        || Proofs.get().all().stream()
            .noneMatch(proof -> proof.run().texts().equals(shown.run().texts()));
  }
}
