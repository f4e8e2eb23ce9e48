package myriad.ui.builder;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.lang.Run;
import org.eclipse.core.resources.IProject;

/** One run as it was saved, and its markers. Once it is retired, it marks nothing more. */
final class Proof {
  private final Run run;
  private final Markers markers;
  private volatile boolean retired;

  Proof(IProject project, Run run) {
    this.run = run;
    this.markers = new Markers(project, run.main());
  }

  Run run() {
    return run;
  }

  boolean hasInputOf(Run other) {
    return run.main().equals(other.main())
        && run.texts().equals(other.texts())
        && run.diagnostics().equals(other.diagnostics());
  }

  boolean readsAny(Set<Path> paths) {
    return !Collections.disjoint(run.files(), paths);
  }

  /** Whether one of the paths is, or lies within, something that the run reads. */
  boolean reachesAny(Set<Path> paths) {
    return paths.stream().anyMatch(path -> run.files().stream().anyMatch(path::startsWith));
  }

  void retire() {
    retired = true;
  }

  boolean isRetired() {
    return retired;
  }

  void markInput() {
    mark(List.of());
  }

  /** Shows the remarks on the input and these findings, in place of any earlier ones. */
  synchronized void mark(List<Problem> findings) {
    if (!retired) {
      markers.replace(
          Stream.concat(run.diagnostics().stream().map(Problem::of), findings.stream()).toList());
    }
  }

  synchronized void deleteMarkers() {
    markers.replace(List.of());
  }
}
