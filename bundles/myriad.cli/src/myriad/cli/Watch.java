package myriad.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import myriad.engine.Verifier;
import myriad.engine.task.Options;
import myriad.lang.Request;
import myriad.lang.ide.proof.Changes;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;

/** {@code --watch}: verifies again the runs that a file change affects, in one warm JVM. */
final class Watch {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(80);

  /** The ratio of sleeping to polling, which bounds the load that a large folder causes. */
  private static final int REST_PER_LOOK = 10;

  private final List<Request> requests;
  private final WatchReport report;
  private final Changes changes;
  private final Semaphore news = new Semaphore(0);

  Watch(List<Request> requests, WatchReport report) {
    this.requests = requests;
    this.report = report;
    this.changes = new Changes(requests);
  }

  /** Runs until the thread is interrupted or the output is closed, and returns the last status. */
  ExitStatus run(Verifier verifier, Options options) {
    try (ProofService service = new ProofService(verifier, () -> options, news::release)) {
      update(service, changes.among(List.of()));
      while (report.isRead()) {
        long looking = catchUp(service);
        news.drainPermits();
        report.show(service.proofs());
        news.tryAcquire(
            Math.max(BETWEEN_LOOKS.toNanos(), REST_PER_LOOK * looking), TimeUnit.NANOSECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return report.status();
  }

  /**
   * Reloads changed files until none is left. A file that a load discovers counts as changed, since
   * it may have been saved just after it was read.
   *
   * @return the nanoseconds that the last poll took
   */
  private long catchUp(ProofService service) throws InterruptedException {
    while (true) {
      long start = System.nanoTime();
      Set<Path> changed = changes.among(service.proofs().stream().map(Proof::run).toList());
      if (changed.isEmpty()) {
        return System.nanoTime() - start;
      }
      update(service, changed);
    }
  }

  private void update(ProofService service, Set<Path> changed) {
    requests.forEach(request -> service.update(request, changed));
  }
}
