package myriad.lang.ide.proof;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import myriad.engine.task.Cancellation;
import myriad.lang.Request;
import myriad.lang.Run;

/**
 * The proofs of a service, and the order in which they are verified. Runs are compared by identity.
 */
final class ProofQueue {

  /** One call of the verifier for a proof. Once it is cancelled, its results are ignored. */
  record Turn(Proof proof, Cancellation cancellation) {}

  /**
   * How long a search runs before it is preempted. Most of what induction leaves open is settled by
   * then, and need not show as an error.
   */
  private static final Duration HEAD_START = Duration.ofSeconds(1);

  private final Runnable onChange;
  private final Set<Request> requests = new HashSet<>();

  /** The last saved first. */
  private final List<Proof> proofs = new ArrayList<>();

  /** The requests that are being reloaded. No proof starts meanwhile, since it may be stale. */
  private final Set<Request> loading = new HashSet<>();

  /** By the main file of a run, so that a choice outlasts a save. */
  private final Map<Path, Approach> approaches = new HashMap<>();

  private final Predicate<Path> waitsUntilOpened;
  private final Set<Path> opened = new HashSet<>();
  private Optional<Turn> turn = Optional.empty();
  private Optional<Path> watched = Optional.empty();
  private boolean closed;

  ProofQueue(Runnable onChange, Predicate<Path> waitsUntilOpened) {
    this.waitsUntilOpened = waitsUntilOpened;
    this.onChange = onChange;
  }

  synchronized List<Proof> proofs() {
    return proofs.stream().sorted(Comparator.comparing(proof -> proof.run().main())).toList();
  }

  /** Registers a request, and returns whether it is new. */
  synchronized boolean admit(Request request) {
    return requests.add(request);
  }

  synchronized List<Run> runsOf(Request request) {
    return proofs.stream()
        .filter(proof -> proof.request().equals(request))
        .map(Proof::run)
        .toList();
  }

  /**
   * Cancels the running proof if it belongs to this request and its run is not among those that
   * stay.
   */
  synchronized void interruptUnless(Request request, List<Run> staying) {
    loading.add(request);
    interrupt(proof -> proof.request().equals(request) && !isAmong(proof.run(), staying));
  }

  /**
   * Sets the runs of a request, unless that was forgotten. New runs go to the front of the queue.
   */
  void replace(Request request, List<Run> runs) {
    change(
        () -> {
          loading.remove(request);
          if (requests.contains(request)) {
            List<Run> earlier = runsOf(request);
            proofs.removeIf(
                proof -> proof.request().equals(request) && !isAmong(proof.run(), runs));
            List<Proof> fresh =
                runs.stream()
                    .filter(run -> !isAmong(run, earlier))
                    .map(run -> fresh(request, run))
                    .toList();
            proofs.addAll(0, fresh);
            interrupt(proof -> find(proof) < 0 || fresh.stream().anyMatch(Proof::isPending));
          }
        });
  }

  void forget(Request request) {
    change(
        () -> {
          requests.remove(request);
          proofs.removeIf(proof -> proof.request().equals(request));
          interrupt(proof -> proof.request().equals(request));
        });
  }

  void watch(Path file) {
    boolean wakes;
    synchronized (this) {
      watched = Optional.of(file);
      opened.add(file);
      wakes = proofs.stream().anyMatch(it -> isDormant(it) && isWatched(it));
      if (proofs.stream().anyMatch(this::isAwaited)) {
        interrupt(proof -> !isWatched(proof));
      }
    }
    if (wakes) {
      restart(it -> isDormant(it) && isWatched(it), UnaryOperator.identity());
    }
  }

  /** Verifies some runs again, before the others. A longer search applies only this once. */
  void restart(Predicate<Proof> picked, UnaryOperator<Approach> choice) {
    change(
        () -> {
          for (Proof old :
              proofs.stream().filter(picked).filter(it -> it.run().task().isPresent()).toList()) {
            Approach approach = choice.apply(old.approach().searching(false));
            approaches.put(old.run().main(), approach.searching(false));
            opened.add(old.run().main());
            proofs.remove(find(old));
            proofs.add(
                0,
                new Proof(old.request(), old.run(), approach, new ProofStage.Proving(List.of())));
            interrupt(proof -> true);
          }
        });
  }

  void abandon(Predicate<Proof> picked, UnaryOperator<ProofStage> last) {
    change(
        () -> {
          interrupt(picked);
          proofs.replaceAll(
              proof -> picked.test(proof) ? proof.at(last.apply(proof.stage())) : proof);
        });
  }

  /**
   * Waits for a proof that is pending. The watched ones go first, and then those without a first
   * answer.
   */
  synchronized Optional<Turn> nextTurn() throws InterruptedException {
    turn = Optional.empty();
    while (!closed) {
      Optional<Proof> next =
          proofs.stream()
              .filter(this::isAwaited)
              .findFirst()
              .or(() -> proofs.stream().filter(ProofQueue::isProving).findFirst())
              .or(() -> proofs.stream().filter(Proof::isPending).findFirst());
      if (next.isPresent() && loading.isEmpty()) {
        turn = Optional.of(new Turn(next.get(), new Cancellation()));
        break;
      }
      wait();
    }
    return turn;
  }

  /**
   * Records a result of a turn. An unwatched search is soon preempted by proofs that have no answer
   * yet.
   */
  void advance(Turn from, UnaryOperator<ProofStage> progress) {
    change(
        () -> {
          int at = find(from.proof());
          if (at >= 0 && !from.cancellation().isRequested()) {
            ProofStage next = progress.apply(proofs.get(at).stage());
            proofs.set(at, from.proof().at(next));
            if (next instanceof ProofStage.Searching
                && !isWatched(from.proof())
                && proofs.stream().anyMatch(ProofQueue::isProving)) {
              CompletableFuture.delayedExecutor(
                      HEAD_START.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                  .execute(from.cancellation()::request);
            }
          }
        });
  }

  synchronized boolean awaitIdle(Duration time) throws InterruptedException {
    long end = System.nanoTime() + time.toNanos();
    while (!closed && (!loading.isEmpty() || proofs.stream().anyMatch(Proof::isPending))) {
      long left = end - System.nanoTime();
      if (left <= 0) {
        return false;
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return true;
  }

  synchronized void close() {
    closed = true;
    interrupt(proof -> true);
    notifyAll();
  }

  private void change(Runnable action) {
    synchronized (this) {
      if (closed) {
        return;
      }
      action.run();
      notifyAll();
    }
    onChange.run();
  }

  private void interrupt(Predicate<Proof> picked) {
    turn.filter(now -> picked.test(now.proof())).ifPresent(now -> now.cancellation().request());
  }

  private boolean isAwaited(Proof proof) {
    return proof.isPending() && isWatched(proof);
  }

  private boolean isWatched(Proof proof) {
    return watched.filter(proof.run().files()::contains).isPresent();
  }

  private int find(Proof wanted) {
    for (int i = 0; i < proofs.size(); i++) {
      if (proofs.get(i).run() == wanted.run()) {
        return i;
      }
    }
    return -1;
  }

  private Proof fresh(Request request, Run run) {
    boolean waits = waitsUntilOpened.test(run.main()) && Collections.disjoint(opened, run.files());
    ProofStage first =
        run.task().isEmpty()
            ? new ProofStage.Invalid()
            : waits ? new ProofStage.Dormant() : new ProofStage.Proving(List.of());
    return new Proof(request, run, approaches.getOrDefault(run.main(), Approach.USUAL), first);
  }

  private static boolean isDormant(Proof proof) {
    return proof.stage() instanceof ProofStage.Dormant;
  }

  private static boolean isProving(Proof proof) {
    return proof.stage() instanceof ProofStage.Proving;
  }

  private static boolean isAmong(Run run, List<Run> runs) {
    return runs.stream().anyMatch(other -> other == run);
  }
}
