package myriad.ui.builder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.lang.Run;
import myriad.lang.TextFiles;
import myriad.lang.ide.proof.Changes;
import myriad.lang.ide.proof.Proof;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Polls the files that the proofs read. The workspace notices external changes late or never, and
 * knows nothing of files outside it or of the targets of symbolic links.
 */
final class DiskWatcher extends Job {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

  private final Proofs proofs;
  private final Sources sources;
  private final Changes changes = new Changes(List.of());

  /** The files that have changed while builds were not automatic. */
  private final Set<Path> rewritten = new HashSet<>();

  private volatile boolean stopped;

  DiskWatcher(Proofs proofs, Sources sources) {
    super("Watching the files of proofs");
    this.proofs = proofs;
    this.sources = sources;
    setSystem(true);
  }

  void stop() throws InterruptedException {
    stopped = true;
    cancel();
    join();
  }

  @Override
  public boolean shouldSchedule() {
    return !stopped;
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    try {
      look();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    schedule(BETWEEN_LOOKS.toMillis());
    return Status.OK_STATUS;
  }

  private void look() throws InterruptedException {
    Set<Path> joined = new HashSet<>();
    for (Path path : changes.among(runs())) {
      if (!Files.isDirectory(path) && isRewritten(path)) {
        rewritten.add(path);
      }
      if (proofs.all().stream().anyMatch(proof -> proof.lacks(path))) {
        joined.add(path);
      }
    }
    if (ResourcesPlugin.getWorkspace().isAutoBuilding()) {
      rewritten.addAll(joined);
      proofs.updateAll(Set.copyOf(rewritten));
      rewritten.clear();
    } else {
      joined.forEach(proofs::giveUpWithout);
    }
  }

  /** Passes the content of a run's file to {@link Sources}, and returns whether it has changed. */
  private boolean isRewritten(Path file) {
    List<Run> readers = runs().stream().filter(run -> run.files().contains(file)).toList();
    if (readers.isEmpty()) {
      sources.forget(file);
      return false;
    }
    String text = TextFiles.readable(file).orElse("");
    return sources
        .saved(file, text)
        .map(before -> !before.equals(text))
        .orElseGet(() -> readers.stream().anyMatch(run -> !run.texts().containsValue(text)));
  }

  private List<Run> runs() {
    return proofs.all().stream().map(Proof::run).toList();
  }
}
