package myriad.ui.builder;

import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;

/** Handles the events that no builder gets: projects that are closed, deleted or reopened. */
record ProjectWatcher(Proofs proofs, Sources sources) implements IResourceChangeListener {
  static final int EVENTS =
      IResourceChangeEvent.PRE_CLOSE
          | IResourceChangeEvent.PRE_DELETE
          | IResourceChangeEvent.PRE_BUILD;

  @Override
  public void resourceChanged(IResourceChangeEvent event) {
    if (event.getResource() instanceof IProject leaving) {
      proofs.forget(leaving);
      Optional.ofNullable(FolderProject.root(leaving).getLocation())
          .map(IPath::toPath)
          .ifPresent(sources::forget);
    } else if (event.getDelta() != null) {
      for (IResourceDelta change : event.getDelta().getAffectedChildren(IResourceDelta.CHANGED)) {
        if ((change.getFlags() & IResourceDelta.OPEN) != 0) {
          rebuild(change.getResource().getProject());
        }
      }
    }
  }

  /** The markers went when the project was closed, but an unchanged project is not built. */
  private static void rebuild(IProject project) {
    try {
      if (project.isOpen() && project.hasNature(MyriadNature.ID)) {
        project.touch(null);
      }
    } catch (CoreException e) {
      ILog.of(ProjectWatcher.class).log(e.getStatus());
    }
  }
}
