package myriad.ui.builder;

import myriad.engine.result.Failure;
import myriad.lang.ide.proof.Proof;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** A failure, and the proof that it was found in. */
public record ProofFailure(Proof proof, Failure failure) {
  private static final String VIEW = "myriad.ui.counterModel";

  /** What the counter-model view implements. */
  public interface Viewer {
    void show(ProofFailure finding);
  }

  /** Opens the Counter-Model view on this failure, without moving the focus. */
  public void showIn(IWorkbenchPage page) {
    try {
      if (page.showView(VIEW, null, IWorkbenchPage.VIEW_VISIBLE) instanceof Viewer viewer) {
        viewer.show(this);
      }
    } catch (PartInitException e) {
      ILog.of(ProofFailure.class).log(e.getStatus());
    }
  }
}
