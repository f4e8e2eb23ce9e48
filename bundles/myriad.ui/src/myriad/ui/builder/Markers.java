package myriad.ui.builder;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;

/**
 * The markers of one run. They all lie in its project, so they go when that is closed.
 *
 * @param main the file that names the run
 */
record Markers(IProject project, Path main) {
  private static final String TYPE = "myriad.ui.problem";

  /** The attribute that tells apart the markers of runs that share a file. */
  private static final String RUN = "run";

  static void deleteAll(IProject project) throws CoreException {
    project.deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
  }

  /** Swaps the markers in one workspace operation, so that the views do not flicker. */
  void replace(List<Problem> problems) {
    try {
      project
          .getWorkspace()
          .run(
              monitor -> {
                delete();
                for (Problem problem : problems) {
                  create(problem);
                }
              },
              null,
              IWorkspace.AVOID_UPDATE,
              null);
    } catch (CoreException e) {
      // A file or project may go at any moment. Its runs are then loaded again or forgotten.
      if (project.isAccessible() && e.getStatus().getCode() != IResourceStatus.RESOURCE_NOT_FOUND) {
        ILog.of(Markers.class).log(e.getStatus());
      }
    }
  }

  private void delete() throws CoreException {
    for (IMarker marker : project.findMarkers(TYPE, false, IResource.DEPTH_INFINITE)) {
      if (main.toString().equals(marker.getAttribute(RUN, ""))) {
        marker.delete();
      }
    }
  }

  private void create(Problem problem) throws CoreException {
    Span span = problem.span();
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(RUN, main.toString());
    attributes.put(IMarker.SEVERITY, problem.severity());
    attributes.put(IMarker.MESSAGE, problem.message());
    Optional<IResource> file = member(Path.of(span.file()));
    if (file.isPresent()) {
      attributes.put(IMarker.LINE_NUMBER, span.line());
      attributes.put(IMarker.CHAR_START, span.offset());
      attributes.put(IMarker.CHAR_END, span.offset() + span.length());
    } else {
      attributes.put(IMarker.LOCATION, span.file() + ":" + span.line());
    }
    file.or(() -> member(main)).orElse(project).createMarker(TYPE, attributes);
  }

  /** The resource at a path, unless that is missing or outside the project. */
  private Optional<IResource> member(Path path) {
    IPath location = IPath.fromPath(path.normalize());
    return Optional.ofNullable(project.getLocation())
        .filter(folder -> folder.isPrefixOf(location))
        .map(folder -> project.findMember(location.makeRelativeTo(folder)));
  }
}
