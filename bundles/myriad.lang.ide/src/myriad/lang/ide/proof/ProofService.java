package myriad.lang.ide.proof;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import myriad.engine.Verifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;

/**
 * Verifies saved files in the background, the last saved first. Only {@link #update} and {@link
 * #awaitIdle} block, so the UI thread may call the other methods.
 */
public final class ProofService implements AutoCloseable {
  private final Frontend frontend = new Frontend();
  private final ProofQueue queue;
  private final Verifier verifier;

  /**
   * Starts a service, which owns and closes the verifier.
   *
   * @param options called before each run
   * @param onChange called on any thread when {@link #proofs()} has changed. It must not block.
   */
  public ProofService(Verifier verifier, Supplier<Options> options, Runnable onChange) {
    this(verifier, options, onChange, file -> false);
  }

  /**
   * A service that defers the runs of some main files until one of their files is {@link #watch
   * watched}.
   */
  public ProofService(
      Verifier verifier,
      Supplier<Options> options,
      Runnable onChange,
      Predicate<Path> waitsUntilOpened) {
    this.verifier = verifier;
    this.queue = new ProofQueue(onChange, waitsUntilOpened);
    Thread thread = new Thread(new ProofLoop(queue, verifier, options), "myriad-proofs");
    thread.setDaemon(true);
    thread.start();
  }

  /** The proofs of every request, in the order of their files. */
  public List<Proof> proofs() {
    return queue.proofs();
  }

  /**
   * Loads a request that is new or that the changes concern, and verifies the runs that they touch.
   *
   * @param changed the files that were saved, and the files and folders that came or went
   */
  public synchronized void update(Request request, Set<Path> changed) {
    boolean isNew = queue.admit(request);
    List<Run> earlier = queue.runsOf(request);
    List<Run> untouched = new ArrayList<>(earlier);
    untouched.removeIf(run -> touches(changed, run));
    if (!isNew && untouched.size() == earlier.size() && !liesWithin(changed, request)) {
      return;
    }
    // The solver stops working on the old text while the new one is read.
    queue.interruptUnless(request, untouched);
    List<Run> runs = untouched;
    try {
      runs =
          frontend.reload(request, untouched).stream()
              .map(run -> untouched.stream().filter(old -> isAlike(old, run)).findAny().orElse(run))
              .toList();
    } finally {
      queue.replace(request, runs);
    }
  }

  /** Gives priority to the runs that read a file, which the user is looking at. */
  public void watch(Path file) {
    queue.watch(file);
  }

  /**
   * Verifies the runs that read a file anew, before all others. The approach lasts through saves.
   */
  public void verify(Path file, UnaryOperator<Approach> choice) {
    queue.restart(proof -> proof.run().files().contains(file), choice);
  }

  /** Drops the proofs of a request, and stops the one that is running. */
  public void forget(Request request) {
    queue.forget(request);
  }

  /** Cancels every unfinished proof. */
  public void cancel() {
    queue.abandon(Proof::isPending, ProofService::cancelled);
  }

  /** The results of induction remain valid without the search. */
  private static ProofStage cancelled(ProofStage stage) {
    return stage instanceof ProofStage.Searching searching
        ? new ProofStage.Done(searching.soFar().noting("The search was stopped."), Duration.ZERO)
        : new ProofStage.Abandoned("the run was cancelled");
  }

  /** Withdraws the results of the runs that {@link Proof#lacks lack} a file. */
  public void giveUpWithout(Path file) {
    queue.abandon(
        proof -> proof.run().task().isPresent() && proof.lacks(file),
        stage -> new ProofStage.Abandoned(file.getFileName() + " is new in an included folder"));
  }

  /** Waits until no proof is pending. Returns false on a time-out. */
  public boolean awaitIdle(Duration time) throws InterruptedException {
    return queue.awaitIdle(time);
  }

  @Override
  public void close() {
    queue.close();
    verifier.close();
  }

  private static boolean touches(Set<Path> changed, Run run) {
    for (Path path : changed) {
      // A run reads the files in a folder that it names, but not those in its subfolders.
      if (run.files().contains(path.getParent() == null ? path : path.getParent())
          || run.files().stream().anyMatch(file -> file.startsWith(path))) {
        return true;
      }
    }
    return false;
  }

  private static boolean liesWithin(Set<Path> changed, Request request) {
    return request instanceof Request.Myr myr
        && changed.stream()
            .anyMatch(path -> path.startsWith(myr.path().toAbsolutePath().normalize()));
  }

  private static boolean isAlike(Run one, Run other) {
    return one.main().equals(other.main())
        && one.texts().equals(other.texts())
        && one.diagnostics().equals(other.diagnostics());
  }
}
