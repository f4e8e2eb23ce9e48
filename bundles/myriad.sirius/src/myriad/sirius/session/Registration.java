package myriad.sirius.session;

import org.eclipse.ui.PlatformUI;

/**
 * Registers the viewpoint. Sirius constructs this once, when it first needs its viewpoints, and
 * calls nothing else.
 */
public final class Registration {
  public Registration() {
    SiriusSession.viewpoints()
        .call("registerFromPlugin", "myriad.sirius/description/myriad.odesign");
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> new Editors().watch());
    }
  }
}
