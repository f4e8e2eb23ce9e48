package myriad.ui.start;

import java.util.List;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** Files, editor and proofs side by side, above a row that is wide enough for two heaps. */
public final class Perspective implements IPerspectiveFactory {
  static final String ID = "myriad.ui.perspective";

  private static final String PROOFS = "myriad.ui.proofs";
  private static final String COUNTER_MODEL = "myriad.ui.counterModel";
  private static final String SIMULATOR = "myriad.ui.simulator";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.setEditorOnboardingText("Open a .myr file. Each save verifies it.");
    String editor = layout.getEditorArea();
    IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.51f, editor);
    bottom.addView(IPageLayout.ID_PROBLEM_VIEW);
    bottom.addView(COUNTER_MODEL);
    bottom.addView(SIMULATOR);
    List.of("org.eclipse.search.ui.views.SearchView", IPageLayout.ID_PROGRESS_VIEW)
        .forEach(bottom::addPlaceholder);
    layout
        .createFolder("left", IPageLayout.LEFT, 0.165f, editor)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    IFolderLayout right = layout.createFolder("right", IPageLayout.RIGHT, 0.665f, editor);
    right.addView(PROOFS);
    right.addView(IPageLayout.ID_OUTLINE);

    List.of(
            IPageLayout.ID_PROJECT_EXPLORER,
            IPageLayout.ID_OUTLINE,
            IPageLayout.ID_PROBLEM_VIEW,
            PROOFS,
            COUNTER_MODEL,
            SIMULATOR,
            IPageLayout.ID_PROGRESS_VIEW)
        .forEach(layout::addShowViewShortcut);
    List.of(
            SamplesWizard.NEW_PROJECT,
            SamplesWizard.EXAMPLES,
            NewFileWizard.ID,
            "org.eclipse.ui.wizards.new.folder")
        .forEach(layout::addNewWizardShortcut);
  }
}
