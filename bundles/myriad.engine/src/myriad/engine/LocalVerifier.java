package myriad.engine;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.smt.solver.Z3;

/** Verifies in this process. Its threads are daemons, so a stuck solver never keeps that alive. */
public final class LocalVerifier implements Verifier {
  /** Terms are walked recursively, and Z3 recurses on the same stack. */
  private static final long STACK_BYTES = 64L << 20;

  private final ExecutorService threads = Executors.newCachedThreadPool(LocalVerifier::newThread);

  /** Returns at once. The solver loads in the background, while the caller reads its sources. */
  public LocalVerifier() {
    threads.submit(Z3::version);
  }

  /** The name and version of the solver that this process has loaded. */
  public static String solverVersion() {
    return Z3.version();
  }

  @Override
  public Report verify(Task task, Options options, Listener listener, Cancellation cancellation) {
    return new Verification(task, options, listener, cancellation).run(threads);
  }

  @Override
  public void close() {
    threads.shutdown();
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "myriad-solver", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
