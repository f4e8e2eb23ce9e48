package myriad.lang.ide.proof;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import myriad.engine.Methods;
import myriad.engine.Verifier;
import myriad.engine.method.Objection;
import myriad.engine.remote.RemoteFailureException;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/** The worker loop: verifies one proof after another, until the {@code ProofQueue} is closed. */
record ProofLoop(ProofQueue queue, Verifier verifier, Supplier<Options> options)
    implements Runnable {

  @Override
  public void run() {
    try {
      for (Optional<ProofQueue.Turn> turn = queue.nextTurn();
          turn.isPresent();
          turn = queue.nextTurn()) {
        ProofStage end = verify(turn.get());
        queue.advance(turn.get(), stage -> end);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private ProofStage verify(ProofQueue.Turn turn) {
    Task task = turn.proof().run().task().orElseThrow();
    long start = System.nanoTime();
    try {
      Approach approach = turn.proof().approach();
      Optional<Objection> objection = approach.method().flatMap(it -> Methods.objection(it, task));
      if (objection.isPresent()) {
        return new ProofStage.Abandoned(
            "at line " + objection.get().span().line() + ", " + objection.get().message());
      }
      Options chosen = approach.options(options.get());
      Verifier.Listener listener =
          needsNoInvariants(task, chosen) ? Verifier.Listener.NONE : listener(turn);
      Report report = verifier.verify(task, chosen, listener, turn.cancellation());
      return new ProofStage.Done(report, Duration.ofNanos(System.nanoTime() - start));
    } catch (RemoteFailureException e) {
      return new ProofStage.Abandoned(e.getMessage());
    } catch (RuntimeException | VirtualMachineError e) {
      // The other proofs, and the next save of this one, still deserve an answer.
      return new ProofStage.Abandoned("the verifier failed with " + e);
    }
  }

  /**
   * Induction fails on most programs that the trace method then proves, so its failures are not
   * shown early.
   */
  private static boolean needsNoInvariants(Task task, Options options) {
    return options.methods().contains(Method.TRACES)
        && !task.plan().hasGraph()
        && Methods.objection(Method.TRACES, task).isEmpty();
  }

  private Verifier.Listener listener(ProofQueue.Turn turn) {
    return new Verifier.Listener() {
      @Override
      public void failed(Failure failure) {
        queue.advance(turn, stage -> with(stage, failure));
      }

      @Override
      public void searching(Report soFar) {
        queue.advance(turn, stage -> new ProofStage.Searching(soFar));
      }

      @Override
      public void working(String news) {
        queue.advance(
            turn,
            stage ->
                stage instanceof ProofStage.Searching searching
                    ? new ProofStage.Searching(searching.soFar(), news)
                    : stage);
      }
    };
  }

  private static ProofStage with(ProofStage stage, Failure failure) {
    if (!(stage instanceof ProofStage.Proving proving)) {
      return stage;
    }
    List<Failure> found = new ArrayList<>(proving.found());
    found.add(failure);
    return new ProofStage.Proving(found);
  }
}
