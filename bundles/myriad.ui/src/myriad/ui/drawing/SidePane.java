package myriad.ui.drawing;

import java.util.Optional;
import myriad.ui.builder.ProofFailure;
import myriad.ui.countermodel.FailureBrowser;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the counter-model beside a maximised drawing, when the Counter-Model view is hidden. */
final class SidePane {
  private final IWorkbenchPage page;
  private final SashForm sash;
  private final Control drawing;
  private Optional<FailureBrowser> browser = Optional.empty();

  /** The drawing is the only child of the sash so far. */
  SidePane(IWorkbenchPage page, SashForm sash) {
    this.page = page;
    this.sash = sash;
    drawing = sash.getChildren()[0];
    sash.addListener(
        SWT.Resize,
        event -> LatestTask.deliver(sash.getDisplay(), sash, this::closeUnlessMaximised));
  }

  /** Shows a failure here, or else in the view. */
  void show(ProofFailure finding) {
    if (!page.isPageZoomed()) {
      finding.showIn(page);
      return;
    }
    browser = browser.or(() -> Optional.of(new FailureBrowser(sash, () -> {})));
    sash.setMaximizedControl(null);
    sash.layout();
    browser.get().show(finding);
  }

  private void closeUnlessMaximised() {
    if (!page.isPageZoomed()) {
      sash.setMaximizedControl(drawing);
    }
  }
}
