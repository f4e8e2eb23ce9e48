package myriad.ui.start;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.ui.builder.Proofs;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.navigator.CommonNavigator;

/** Opens and reveals a new file or project in the workbench. */
final class Revealer {
  private Revealer() {}

  /** Opens a file, and selects it in the Project Explorer. */
  static void file(IWorkbenchPage page, IFile file) throws CoreException {
    reveal(page, file);
    IDE.openEditor(page, file);
  }

  /**
   * Opens the shortest .myr file of a project that is not meant to fail, unless one of its files is
   * open. A project without any gets the welcome page, which offers the import.
   */
  static void project(IWorkbenchPage page, IProject project) throws CoreException {
    reveal(page, project);
    for (IEditorReference editor : page.getEditorReferences()) {
      IFile open = ResourceUtil.getFile(editor.getEditorInput());
      if (open != null && open.getProject().equals(project)) {
        return;
      }
    }
    Optional<IFile> shortest =
        sources(project)
            .min(
                Comparator.comparing(
                        (IFile file) -> Proofs.isMeantToFail(file.getLocation().toPath()))
                    .thenComparingLong(file -> file.getLocation().toFile().length()));
    if (shortest.isPresent()) {
      file(page, shortest.get());
    } else {
      Welcome.open(page);
    }
  }

  private static Stream<IFile> sources(IProject project) throws CoreException {
    List<IFile> files = new ArrayList<>();
    project.accept(
        resource -> {
          boolean isShown = resource.equals(project) || !resource.getName().startsWith(".");
          if (isShown && resource instanceof IFile file && "myr".equals(file.getFileExtension())) {
            files.add(file);
          }
          return isShown;
        });
    return files.stream();
  }

  private static void reveal(IWorkbenchPage page, IResource resource) {
    if (page.findView(IPageLayout.ID_PROJECT_EXPLORER) instanceof CommonNavigator explorer) {
      // The Project Explorer learns of a new resource only a little later.
      explorer.getCommonViewer().refresh();
      explorer.getCommonViewer().expandToLevel(resource, 1);
      explorer.selectReveal(new StructuredSelection(resource));
    }
  }
}
