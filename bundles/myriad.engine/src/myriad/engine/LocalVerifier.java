package myriad.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import myriad.engine.result.CertificatePart;
import myriad.engine.result.Derivation;
import myriad.engine.result.Report;
import myriad.engine.result.Satisfiability;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.smt.encoding.Levels;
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

  @Override
  public Report verify(Task task, Options options, Listener listener, Cancellation cancellation) {
    UnaryOperator<Report> judgement =
        report ->
            RaceFreedom.judged(
                options.keepsDerivations() ? report : report.withoutDerivations(), task);
    Watchdog watchdog = new Watchdog(threads, listener, judgement);
    Budget budget = new Budget(options.budget(), cancellation, watchdog::working);
    return judgement.apply(
        watchdog.supervise(
            task, budget, new Verification(task, options, watchdog, budget, true)::run));
  }

  /** Writes derivations into a folder as SMT-LIB, unless time runs out. */
  public Optional<List<CertificatePart>> certify(
      List<Derivation> derivations, Options options, Path folder) {
    Budget budget = new Budget(options.budget(), new Cancellation());
    List<CertificatePart> parts = new ArrayList<>();
    for (Derivation derivation : derivations) {
      try (Workers workers =
          new Workers(threads, options, Levels.of(derivation.task().terms()), budget)) {
        Optional<CertificatePart> part =
            derivation.write(workers, folder, (parts.size() + 1) + "-");
        if (part.isEmpty()) {
          return Optional.empty();
        }
        parts.add(part.get());
      }
    }
    return Optional.of(parts);
  }

  /** Looks for a state that satisfies the initial condition of a system, or shows there is none. */
  public Satisfiability satisfy(
      TransitionSystem system, Options options, Cancellation cancellation) {
    Budget budget = new Budget(options.budget(), cancellation);
    try (Workers workers = new Workers(threads, options, Levels.of(system.terms()), budget)) {
      return workers
          .ask(Threads.ANY, smt -> InitialStates.plainest(smt, system))
          .orElseGet(() -> new Satisfiability.Unknown(budget.excuse()));
    }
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
