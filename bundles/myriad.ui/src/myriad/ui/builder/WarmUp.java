package myriad.ui.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import myriad.engine.Verifier;
import myriad.engine.remote.RemoteFailureException;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.lang.Frontend;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Warms up this JVM and the solver process by refuting a small list program while no proof is
 * pending, so that the user's first failure shows quickly. Any real proof preempts it.
 */
final class WarmUp extends Job {
  private static final String SAMPLE = "warm-up.myr";
  private static final Options OPTIONS =
      new Options(1, Duration.ofSeconds(20), Duration.ofSeconds(2));

  /** Lets the markers of a run that has just ended go first. */
  private static final Duration REST = Duration.ofMillis(500);

  private final Verifier verifier;
  private final Supplier<List<Proof>> proofs;
  private final PaintWarmUp paintWarmUp;
  private volatile Cancellation attempt = new Cancellation();
  private volatile boolean over;

  WarmUp(Verifier verifier, Supplier<List<Proof>> proofs, PaintWarmUp paintWarmUp) {
    super("Warming up the solver");
    this.verifier = verifier;
    this.proofs = proofs;
    this.paintWarmUp = paintWarmUp;
    setSystem(true);
    setPriority(DECORATE);
  }

  /** Starts or stops, as the proofs now allow. */
  void consider() {
    if (isInTheWay()) {
      attempt.request();
    } else if (!over) {
      schedule(REST.toMillis());
    }
  }

  void stop() throws InterruptedException {
    over = true;
    attempt.request();
    cancel();
    join();
  }

  private boolean isInTheWay() {
    return proofs.get().stream().anyMatch(Proof::isPending);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Cancellation cancellation = new Cancellation();
    attempt = cancellation;
    try {
      if (!over && !isInTheWay()) {
        refute(sample(), cancellation);
      }
    } catch (IOException e) {
      return Status.error("Cannot read " + SAMPLE + ".", e);
    } catch (RemoteFailureException e) {
      // The next real verification tries again, and reports the error.
      over = true;
    }
    return Status.OK_STATUS;
  }

  private void refute(Run run, Cancellation cancellation) {
    Report report =
        verifier.verify(run.task().orElseThrow(), OPTIONS, Verifier.Listener.NONE, cancellation);
    if (!cancellation.isRequested()) {
      over = true;
      report.results().stream()
          .flatMap(result -> result.failures().stream())
          .findFirst()
          .ifPresent(failure -> paintWarmUp.draw(run, failure));
    }
  }

  private static Run sample() throws IOException {
    try (InputStream text = WarmUp.class.getResourceAsStream(SAMPLE)) {
      return new Frontend().loadText(SAMPLE, new String(text.readAllBytes(), UTF_8));
    }
  }
}
