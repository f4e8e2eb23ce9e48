package myriad.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import myriad.engine.cache.Store;
import myriad.engine.doubts.Doubts;
import myriad.engine.invariance.Induction;
import myriad.engine.method.MethodContext;
import myriad.engine.objects.Simulation;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.search.SearchMethod;
import myriad.engine.search.Seeding;
import myriad.engine.system.Span;
import myriad.engine.task.Capacity;
import myriad.engine.task.Generalisation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.smt.encoding.Levels;

/**
 * One verification run. It decides the task, perhaps by generalising it to any number of threads,
 * then decides its reachability targets, and adds the vacuity warnings of {@link Doubts}.
 *
 * @param isHeard whether its intermediate results are reported to the client
 */
record Verification(Task task, Options options, Watchdog watchdog, Budget budget, boolean isHeard) {
  /** With more threads than this, a proof for any number is usually the quicker one. */
  private static final int FEW_THREADS = 4;

  /** A report, and the task that was decided for it, which over-approximates the given one. */
  private record Decision(Report report, Task modelled) {}

  Report run() {
    Report nothing = new Report(List.of(), List.of(), List.of());
    try (Doubts doubts =
        new Doubts(
            new MethodContext(
                task.withoutObject(),
                nothing,
                options,
                watchdog,
                budget.part(budget.remaining())))) {
      return run(doubts);
    }
  }

  private Report run(Doubts doubts) {
    // The search alone would leave the targets no time.
    int shares = task.targets().isEmpty() || !onlySearches() ? 1 : 2;
    Budget share = new Budget(budget.remaining().dividedBy(shares), budget.cancellation());
    Decision decision =
        new Verification(task, options, watchdog, shares == 1 ? budget : share, true).decide();
    Report report = decision.report();
    if (!task.targets().isEmpty()) {
      watchdog.keep(report);
      Reachability targets =
          new Reachability(
              new MethodContext(task.withoutObject(), report, options, watchdog, budget));
      report =
          report.followedBy(
              targets.decide(
                  denying ->
                      new Verification(denying, options, watchdog, budget, false)
                          .decide()
                          .report()));
    }
    watchdog.keep(doubts.beforeTheLook(report));
    return doubts.addTo(report, decision.modelled().withoutObject());
  }

  private boolean onlySearches() {
    return options.methods().equals(options.only(Method.SEARCH).methods());
  }

  private Decision decide() {
    // The search proves nothing for any number of threads.

    Optional<Task> general = onlySearches() ? Optional.empty() : Generalisation.of(task);
    boolean many = task.threads().least() > FEW_THREADS;
    Optional<Report> forAll = general.filter(it -> many).map(this::decideGeneral);
    Report report;
    if (isProved(forAll)) {
      report = withOwnStart(forAll.get());
    } else {
      report = decideAsGiven();
      if (!many && isOpen(report) && hidesNumberFromMethods()) {
        forAll = general.map(this::decideGeneral);
      }
      report = forAll.isPresent() ? merged(report, forAll.get()) : report;
    }
    return new Decision(report, isProved(forAll) ? general.get() : Capacity.bounded(task));
  }

  private static boolean isProved(Optional<Report> report) {
    return report.filter(it -> it.verdict() == Verdict.PROVED).isPresent();
  }

  /** Otherwise the methods for any number of threads have had their turn already. */
  private boolean hidesNumberFromMethods() {
    return !task.system().threadSetup().named().isEmpty() || Capacity.isNeeded(task);
  }

  private boolean isOpen(Report report) {
    return report.verdict() != Verdict.PROVED
        && !report.has(Status.VIOLATED)
        && !report.has(Status.VACUOUS)
        && !budget.isSpent();
  }

  private Report decideAsGiven() {
    Task bounded = Capacity.bounded(task);
    return decide(bounded, Methods.suiting(bounded, options), budget, isHeard, bounded != task);
  }

  /** Runs the methods on a task that over-approximates the given one. */
  private Report decide(
      Task modelled, Options allowed, Budget share, boolean isTold, boolean hasOtherThreads) {
    Optional<Simulation> simulation = modelled.object().map(object -> simulate(modelled, share));
    UnaryOperator<Report> asGiven =
        report -> {
          Report judged = simulation.map(it -> it.judged(report)).orElse(report);
          return hasOtherThreads ? judged.about(task.threads()) : judged;
        };
    Verifier.Listener listener =
        new Verifier.Listener() {
          @Override
          public void progress(int done, int total) {
            watchdog.progress(done, total);
          }

          @Override
          public void failed(Failure failure) {
            simulation
                .map(it -> it.shown(failure))
                .orElse(Optional.of(failure))
                .ifPresent(watchdog::failed);
          }

          @Override
          public void searching(Report soFar) {
            watchdog.searching(asGiven.apply(soFar));
          }
        };
    return asGiven.apply(
        new MethodSequence(
                simulation.map(Simulation::task).orElse(modelled),
                modelled.withoutGhostsOfObject(),
                simulation
                    .map(Simulation::search)
                    .orElseGet(() -> new SearchMethod(new Seeding(modelled))),
                allowed,
                watchdog,
                share,
                isTold ? listener : Verifier.Listener.NONE,
                isTold ? soFar -> watchdog.keep(asGiven.apply(soFar)) : soFar -> {})
            .run());
  }

  private Simulation simulate(Task modelled, Budget share) {
    try (Workers workers = new Workers(watchdog, options, Levels.of(modelled.terms()), share)) {
      return Simulation.of(modelled, workers);
    }
  }

  /** A failure of the generalised task may be spurious for the given one, so none is reported. */
  private Report decideGeneral(Task general) {
    Budget half = new Budget(budget.remaining().dividedBy(2), budget.cancellation());
    return decide(general, options, half, false, true);
  }

  /**
   * Checks the given task for vacuity: the generalised one may have an initial state while it has
   * none.
   */
  private Report withOwnStart(Report forAll) {
    Task bounded = Capacity.bounded(task).withoutObject();
    Optional<Store> store = Store.of(options, task);
    try (Workers workers = new Workers(watchdog, options, Levels.of(task.terms()), budget)) {
      Report own = Induction.survey(bounded, workers, store).about(task.threads());
      Property start = Property.initialState(task.system().span(), task.threads());
      Result started = own.resultOf(start);
      if (started.status() == Status.VACUOUS) {
        return forAll.with(
            forAll.results().stream()
                .filter(result -> result.property().counts())
                .map(
                    result ->
                        new Result(
                            result.property(),
                            Status.VACUOUS,
                            Method.INDUCTION,
                            List.of(),
                            List.of(),
                            started.reason()))
                .toList());
      }
      return forAll.with(
          forAll.results().stream().map(it -> it.property().equals(start) ? started : it).toList());
    } finally {
      store.ifPresent(Store::save);
    }
  }

  /** Replaces each open result by its proof for any number of threads, where there is one. */
  private Report merged(Report own, Report forAll) {
    Span program = task.system().span();
    Report report = own;
    if (forAll.resultOf(Property.noFault(program, task.threads())).status() == Status.PROVED) {
      report = own.with(own.results().stream().map(result -> better(result, forAll)).toList());
    }
    if (report.verdict() == Verdict.PROVED) {
      return new Report(report.results(), own.warnings(), forAll.notes());
    }
    if (forAll.has(Status.VIOLATED)
        && !report.has(Status.VIOLATED)
        && task.system().threadSetup().named().isEmpty()) {
      return report.noting(
          "A run of another number of threads breaks a claim. To see it, leave out --threads.");
    }
    return report;
  }

  private static Result better(Result own, Report forAll) {
    boolean open =
        own.property().counts()
            && own.property().kind() != Property.Kind.INITIAL_STATE
            && Set.of(Status.FAILED, Status.BLOCKED, Status.UNKNOWN).contains(own.status());
    return open && forAll.resultOf(own.property()).status() == Status.PROVED
        ? forAll.resultOf(own.property())
        : own;
  }
}
