package myriad.ui.builder;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import myriad.engine.Verifier;
import myriad.engine.result.Failure;
import myriad.engine.task.Options;
import myriad.lang.Request;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Approach;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;

/**
 * The proofs of every open project. No public method blocks, so the UI thread may call them all.
 */
public final class Proofs {
  /** The family of the jobs that last until every proof is finished and has its markers. */
  public static final Object FAMILY = Proofs.class;

  private final Map<IProject, Request.Myr> requests = new ConcurrentHashMap<>();
  private final Observers observers = new Observers();
  private final PaintWarmUp paintWarmUp = new PaintWarmUp();
  private final Markers markers = new Markers();
  private final Job marking =
      new BackgroundJob("Marking results", () -> markers.show(requests.keySet(), this::of));
  private final ProofService service;
  private final Job progress;
  private final WarmUp warmUp;

  Proofs(Verifier verifier, Supplier<Options> options) {
    service = new ProofService(verifier, options, this::changed, Proofs::isMeantToFail);
    progress = new VerificationJob(service, marking);
    warmUp = new WarmUp(verifier, service::proofs, paintWarmUp);
  }

  /** The workbench's instance, for classes that Eclipse constructs. */
  public static Proofs get() {
    return ServiceLookup.get(Proofs.class);
  }

  /** The current proofs, in the order of their files. A project without sources has none. */
  public List<Proof> all() {
    return service.proofs().stream().filter(proof -> !isOfFolder(proof)).toList();
  }

  /** Calls back on the UI thread after {@link #all()} has changed, until a widget is disposed. */
  public void onChange(Widget owner, Runnable observer) {
    observers.add(owner, observer);
  }

  /** The failure that a marker stands for. */
  public Optional<ProofFailure> findingOf(IMarker marker) {
    return markers.findingOf(marker);
  }

  /** A failure with its proof, unless that has been replaced. */
  public Optional<ProofFailure> findingOf(Failure failure) {
    return all().stream()
        .filter(proof -> proof.failures().anyMatch(each -> each == failure))
        .map(proof -> new ProofFailure(proof, failure))
        .findAny();
  }

  /** Where a marker belongs in the text that its file has now. */
  public Optional<Region> regionOf(IMarker marker, String text) {
    return markers.regionOf(marker, text);
  }

  /** Reads and verifies every saved file again, whether or not builds are automatic. */
  public void verifyAgain() {
    build(IncrementalProjectBuilder.FULL_BUILD);
  }

  /** Verifies the projects that a workspace starts with, if builds are automatic. */
  public void resume() {
    if (ResourcesPlugin.getWorkspace().isAutoBuilding()) {
      build(IncrementalProjectBuilder.INCREMENTAL_BUILD);
    }
  }

  /**
   * Builds project by project. A workspace build would cancel the auto-build of a project that is
   * created meanwhile.
   */
  private void build(int kind) {
    ICoreRunnable build =
        monitor -> {
          for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
            if (project.isOpen() && project.hasNature(MyriadNature.ID)) {
              project.build(kind, ProofBuilder.ID, null, monitor);
            }
          }
        };
    Job.create("Reading proofs", build).schedule();
  }

  /** Verifies the runs of the file on screen before the others. */
  public void watch(Path file) {
    service.watch(file);
  }

  /** Reads a saved file again, and verifies its runs before all others. */
  public void verify(Path file, UnaryOperator<Approach> choice) {
    new BackgroundJob(
            "Reading proofs",
            () -> {
              requests.keySet().forEach(it -> update(it, Set.of(file)));
              service.verify(file, choice);
            })
        .schedule();
  }

  /** The proof of a file's own run, or else of one that reads it. */
  public Optional<Proof> of(Path file) {
    return all().stream()
        .filter(it -> it.textOf(file).isPresent())
        .min(Comparator.comparing(it -> !it.run().main().equals(file)));
  }

  /** The name of a file, after that of its folder if another run's file has the same. */
  public String title(Path file) {
    boolean isShared =
        all().stream()
            .map(it -> it.run().main())
            .anyMatch(other -> other.endsWith(file.getFileName()) && !other.equals(file));
    int names = file.getNameCount();
    return file.subpath(Math.max(0, names - (isShared ? 2 : 1)), names).toString();
  }

  /**
   * Whether a file is in a folder {@code broken}. Such examples fail on purpose, and their errors
   * would bury the user's own.
   */
  public static boolean isMeantToFail(Path file) {
    return file.getParent().endsWith("broken");
  }

  /** Cancels the unfinished proofs. */
  public void stop() {
    service.cancel();
  }

  /** Loads the project again if the changed paths concern it, and verifies the runs they touch. */
  void update(IProject project, Set<Path> changed) {
    IPath folder = FolderProject.root(project).getLocation();
    if (folder == null) {
      return;
    }
    Request.Myr request = new Request.Myr(folder.toPath(), Request.Settings.DEFAULT);
    requests.put(project, request);
    service.update(request, changed);
    // The builder locks nothing, so the project may have gone meanwhile.
    if (!project.isAccessible()) {
      requests.remove(project);
      service.forget(request);
    }
  }

  void updateAll(Set<Path> changed) {
    if (!changed.isEmpty()) {
      new BackgroundJob(
              "Reading proofs", () -> requests.keySet().forEach(it -> update(it, changed)))
          .schedule();
    }
  }

  void giveUpWithout(Path file) {
    service.giveUpWithout(file);
  }

  void warmUp() {
    warmUp.consider();
  }

  /** Stops the runs of a project, and drops their markers. */
  void forget(IProject project) {
    Optional.ofNullable(requests.remove(project)).ifPresent(service::forget);
  }

  void shutDown() throws InterruptedException {
    requests.clear();
    service.close();
    warmUp.stop();
    Job.getJobManager().join(FAMILY, null);
  }

  private List<Proof> of(IProject project) {
    return all().stream().filter(proof -> proof.request().equals(requests.get(project))).toList();
  }

  private void changed() {
    warmUp.consider();
    marking.schedule();
    if (all().stream().anyMatch(Proof::isPending)) {
      progress.schedule();
    }
    observers.tell();
    paintWarmUp.consider(all());
  }

  private static boolean isOfFolder(Proof proof) {
    return proof.request() instanceof Request.Myr myr && myr.path().equals(proof.run().main());
  }
}
