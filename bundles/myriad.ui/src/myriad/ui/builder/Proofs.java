package myriad.ui.builder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.ServiceCaller;

/** The current runs of every project. It decides which of them a change makes out of date. */
final class Proofs {
  private final Frontend frontend = new Frontend();
  private final Map<IProject, List<Proof>> current = new ConcurrentHashMap<>();
  private final VerificationJob job;

  Proofs(VerificationJob job) {
    this.job = job;
  }

  /** Acts on the workbench's instance, for classes that Eclipse constructs. */
  static void use(Consumer<Proofs> action) {
    ServiceCaller.callOnce(Proofs.class, Proofs.class, action);
  }

  /** Loads the project again if the changed paths concern it, and verifies the runs they touch. */
  synchronized void update(IProject project, Set<Path> changed) {
    if (!project.isAccessible() || !isConcerned(project, changed)) {
      return;
    }
    List<Proof> outdated = new ArrayList<>(current.getOrDefault(project, List.of()));
    List<Proof> kept = new ArrayList<>();
    List<Proof> fresh = new ArrayList<>();
    for (Run run : load(project)) {
      Optional<Proof> same =
          outdated.stream()
              .filter(proof -> proof.hasInputOf(run) && !proof.readsAny(changed))
              .findAny();
      same.ifPresentOrElse(kept::add, () -> fresh.add(new Proof(project, run)));
    }
    outdated.removeAll(kept);
    kept.addAll(fresh);
    current.put(project, List.copyOf(kept));

    for (Proof proof : outdated) {
      proof.retire();
      proof.deleteMarkers();
    }
    fresh.forEach(Proof::markInput);
    job.verifyNext(fresh);
  }

  /** Stops the runs of a project. It takes no lock, because Eclipse may hold the workspace's. */
  void forget(IProject project) {
    Optional.ofNullable(current.remove(project)).orElse(List.of()).forEach(Proof::retire);
  }

  private boolean isConcerned(IProject project, Set<Path> changed) {
    List<Proof> proofs = current.get(project);
    Path folder = project.getLocation().toPath();
    return proofs == null
        || changed.stream().anyMatch(path -> path.startsWith(folder))
        || proofs.stream().anyMatch(proof -> proof.reachesAny(changed));
  }

  /** The runs that the command line finds in the folder, but an empty project is no error. */
  private List<Run> load(IProject project) {
    Request request = new Request.Myr(project.getLocation().toPath(), Request.Settings.DEFAULT);
    return frontend.load(request).stream().filter(run -> !Files.isDirectory(run.main())).toList();
  }
}
