package myriad.ui.builder;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic.Severity;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Problem;
import myriad.lang.ide.proof.Proof;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.texteditor.MarkerUtilities;

/**
 * Manages the problem markers of the proofs. Those of a proof are all in its project, and go when
 * that closes.
 */
final class Markers {
  private static final String TYPE = "myriad.ui.problem";

  /** It shows in the editor, but not in the Problems view. */
  private static final String ECHO = "myriad.ui.echo";

  /** The supertype of both marker types. */
  private static final String ANY = "myriad.ui.result";

  /** The attribute that is true for a front-end diagnostic, and false for a verifier's result. */
  static final String REMARK = "remark";

  /** The content and position of a marker. Runs that share a file share their equal markers. */
  private record Label(
      IResource resource, Severity severity, Problem.Role role, Span span, String message) {}

  private record Cause(Proof proof, Problem problem) {}

  private final IWorkspace workspace = ResourcesPlugin.getWorkspace();
  private final Map<IMarker, Label> labels = new ConcurrentHashMap<>();
  private volatile Map<Label, Cause> causes = Map.of();

  /** Whether a marker is one of ours, and has a position in its file. */
  static boolean isPlaced(IMarker marker) {
    return MarkerUtilities.isMarkerType(marker, ANY) && MarkerUtilities.getCharStart(marker) >= 0;
  }

  Optional<ProofFailure> findingOf(IMarker marker) {
    return causeOf(marker)
        .flatMap(cause -> cause.problem().failure().map(it -> new ProofFailure(cause.proof(), it)));
  }

  Optional<Region> regionOf(IMarker marker, String text) {
    return causeOf(marker)
        .filter(cause -> isPlaced(marker))
        .flatMap(cause -> Places.regionOf(cause.proof(), cause.problem().span(), text));
  }

  private Optional<Cause> causeOf(IMarker marker) {
    return Optional.ofNullable(labels.get(marker)).map(causes::get);
  }

  /** Swaps the markers that differ in one workspace operation, so that views do not flicker. */
  void show(Set<IProject> projects, Function<IProject, List<Proof>> proofs) {
    Map<Label, Cause> wanted = new LinkedHashMap<>();
    for (IProject project : projects) {
      for (Proof proof : proofs.apply(project)) {
        for (Problem problem : proof.problems()) {
          wanted.putIfAbsent(label(project, proof, problem), new Cause(proof, problem));
        }
      }
    }
    boolean differ = !wanted.keySet().equals(causes.keySet());
    causes = wanted;
    try {
      workspace.run(monitor -> swap(wanted), null, IWorkspace.AVOID_UPDATE, null);
    } catch (CoreException e) {
      ILog.of(Markers.class).log(e.getStatus());
    }
    if (differ) {
      // The Problems view puts off changes that come in quick succession until a build has ended.
      Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
    }
  }

  private void swap(Map<Label, Cause> wanted) throws CoreException {
    labels.entrySet().removeIf(it -> !wanted.containsKey(it.getValue()) || !it.getKey().exists());
    // This finds the markers that have moved with a renamed file, too.
    for (IMarker marker : workspace.getRoot().findMarkers(ANY, true, IResource.DEPTH_INFINITE)) {
      if (!labels.containsKey(marker)) {
        marker.delete();
      }
    }
    Set<Label> present = Set.copyOf(labels.values());
    for (Map.Entry<Label, Cause> entry : wanted.entrySet()) {
      if (!present.contains(entry.getKey())) {
        create(entry.getKey(), entry.getValue());
      }
    }
  }

  private void create(Label label, Cause cause) throws CoreException {
    Span span = label.span();
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(
        IMarker.SEVERITY,
        label.severity() == Severity.ERROR
            ? IMarker.SEVERITY_ERROR
            : label.role() == Problem.Role.PENDING
                ? IMarker.SEVERITY_INFO
                : IMarker.SEVERITY_WARNING);
    attributes.put(IMarker.MESSAGE, label.message());
    attributes.put(REMARK, cause.proof().isRemark(cause.problem()));
    if (IPath.fromPath(Proof.fileOf(span)).equals(label.resource().getLocation())) {
      attributes.put(IMarker.LINE_NUMBER, span.line());
      attributes.put(IMarker.CHAR_START, span.offset());
      attributes.put(IMarker.CHAR_END, span.offset() + span.length());
    } else {
      attributes.put(IMarker.LOCATION, span.file() + ":" + span.line());
    }
    try {
      labels.put(
          label
              .resource()
              .createMarker(label.role() == Problem.Role.ECHO ? ECHO : TYPE, attributes),
          label);
    } catch (CoreException e) {
      // A file or project may go at any moment. Its runs are then loaded again or forgotten.
      int code = e.getStatus().getCode();
      if (code != IResourceStatus.RESOURCE_NOT_FOUND && code != IResourceStatus.PROJECT_NOT_OPEN) {
        throw e;
      }
    }
  }

  private static Label label(IProject project, Proof proof, Problem problem) {
    IResource resource =
        member(project, Proof.fileOf(problem.span()))
            .or(() -> member(project, proof.run().main()))
            .orElse(project);
    return new Label(
        resource, problem.severity(), problem.role(), problem.span(), problem.message());
  }

  /** The resource at a path, unless that is missing or outside the project. */
  private static Optional<IResource> member(IProject project, Path path) {
    IPath location = IPath.fromPath(path);
    IContainer root = FolderProject.root(project);
    return Optional.ofNullable(root.getLocation())
        .filter(folder -> folder.isPrefixOf(location))
        .map(folder -> root.findMember(location.makeRelativeTo(folder)));
  }
}
