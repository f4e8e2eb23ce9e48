package myriad.ui.builder;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;

/**
 * The incremental project builder. It tells {@link Proofs} which files have changed, and never
 * waits for the solver.
 */
public final class ProofBuilder extends IncrementalProjectBuilder {
  static final String ID = "myriad.ui.builder";

  @Override
  protected IProject[] build(int kind, Map<String, String> args, IProgressMonitor monitor)
      throws CoreException {
    if (kind == FULL_BUILD) {
      clean(monitor);
    }
    // A run may name files of any other project.
    IProject[] projects = getProject().getWorkspace().getRoot().getProjects();
    Set<Path> changed = new HashSet<>();
    for (IProject project : projects) {
      IResourceDelta delta = getDelta(project);
      if (delta != null) {
        delta.accept(change -> collect(change, changed));
      }
    }
    Proofs.get().update(getProject(), changed);
    return projects;
  }

  /** Collects the files that changed, and the folders that came or went. */
  private static boolean collect(IResourceDelta change, Set<Path> changed) {
    IResource resource = change.getResource();
    IPath location = resource.getLocation();
    if (location != null
        && (resource.getType() == IResource.FILE || change.getKind() != IResourceDelta.CHANGED)) {
      changed.add(location.toPath());
    }
    return true;
  }

  @Override
  protected void clean(IProgressMonitor monitor) {
    Proofs.get().forget(getProject());
  }

  /** No scheduling rule, so that the next save need not wait for this build. */
  @Override
  public ISchedulingRule getRule(int kind, Map<String, String> args) {
    return null;
  }
}
