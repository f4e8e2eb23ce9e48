package myriad.ui;

import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** Files on the left, problems under the editor. */
public final class Perspective implements IPerspectiveFactory {

  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.setEditorOnboardingText("Open a .myr file. Each save verifies it.");
    String editor = layout.getEditorArea();
    layout
        .createFolder("left", IPageLayout.LEFT, 0.27f, editor)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    layout
        .createFolder("bottom", IPageLayout.BOTTOM, 0.7f, editor)
        .addView(IPageLayout.ID_PROBLEM_VIEW);
    layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
    layout.addShowViewShortcut(IPageLayout.ID_PROBLEM_VIEW);
    layout.addShowViewShortcut(IPageLayout.ID_PROGRESS_VIEW);
  }
}
