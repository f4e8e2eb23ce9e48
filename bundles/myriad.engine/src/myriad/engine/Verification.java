package myriad.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SearchResult;
import myriad.engine.search.ViolationSearch;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Clause;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.smt.encoding.Levels;

/** One run: induction answers first, and what it leaves open goes to the search for violations. */
record Verification(
    Task task, Options options, Verifier.Listener listener, Cancellation cancellation) {

  Report run(Executor executor) {
    Budget budget = new Budget(options.budget(), cancellation);
    Levels levels = Levels.of(terms());
    Report report = induct(executor, levels);
    if (isWorthSearching(report) && !budget.isSpent()) {
      listener.searching(completed(report));
      Duration limit = Collections.min(List.of(options.searchBudget(), budget.remaining()));
      Cancellation stop = new Cancellation();
      cancellation.onRequest(stop::request);
      CompletableFuture.delayedExecutor(limit.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
          .execute(stop::request);
      try (Workers workers = new Workers(executor, options, levels, new Budget(limit, stop))) {
        report = search(report, workers, stop);
      }
    }
    return completed(report);
  }

  private Report induct(Executor executor, Levels levels) {
    // One hard condition must not use up the time in which the search would find the bug.
    Duration reserve =
        Collections.min(List.of(options.searchBudget(), options.budget().dividedBy(10)));
    Budget budget = new Budget(options.budget().minus(reserve), cancellation);
    Optional<Store> store = options.cache().flatMap(folder -> Store.open(folder, program()));
    try (Workers workers = new Workers(executor, options, levels, budget)) {
      return Induction.prove(task, workers, store, listener::progress);
    } finally {
      store.ifPresent(Store::save);
    }
  }

  private String program() {
    return Path.of(task.system().span().file()).toAbsolutePath().normalize().toString();
  }

  private boolean isWorthSearching(Report report) {
    return !options.searchBudget().isZero()
        && report.results().stream().anyMatch(Verification::isOpen)
        && report.results().stream().noneMatch(result -> result.status() == Status.VIOLATED);
  }

  /** Adds what no method has looked at: temporal claims, and statements that were skipped. */
  private Report completed(Report report) {
    List<Result> results = new ArrayList<>(report.results());
    if (!task.plan().skipped().isEmpty()) {
      results.removeIf(result -> !result.property().counts());
      results.replaceAll(Verification::partial);
    }
    for (Task.Temporal temporal : task.temporal()) {
      results.add(declined(temporal));
    }
    return report.with(results);
  }

  private static Result partial(Result result) {
    if (result.status() != Status.PROVED
        || result.property().kind() == Property.Kind.INITIAL_STATE) {
      return result;
    }
    String reason = "It holds at the chosen statements, but the others were not checked.";
    return new Result(
        result.property(),
        Status.UNKNOWN,
        result.method(),
        List.of(),
        List.of(),
        reason,
        result.figures());
  }

  private Report search(Report report, Workers workers, Cancellation stop) {
    List<Property> open =
        report.results().stream().filter(Verification::isOpen).map(Result::property).toList();
    List<Invariant> invariants =
        task.invariants().stream().filter(each -> open.contains(Property.of(each))).toList();
    SearchResult found =
        ViolationSearch.find(
            task.system(), invariants, task.threads(), count -> seeds(workers, count), stop);
    if (found.violations().isEmpty()) {
      return report.noting(found.extent());
    }
    return report.with(
        report.results().stream()
            .map(result -> withViolation(result, found.violations()))
            .toList());
  }

  private List<State> seeds(Workers workers, int threads) {
    return workers
        .map(
            task.threads(),
            List.of(task.system()),
            (bench, system) -> InitialStates.samples(bench, system, threads))
        .get(0)
        .orElse(List.of());
  }

  private Result withViolation(Result result, Map<Property, Failure> violations) {
    Failure violation = violations.get(result.property());
    if (violation == null) {
      return result;
    }
    if (result.status() == Status.PROVED && task.plan().skipped().isEmpty()) {
      throw new IllegalStateException(result.property().name() + " is both proved and violated");
    }
    List<Failure> failures = new ArrayList<>(List.of(violation));
    failures.addAll(result.failures());
    return new Result(
        result.property(),
        Status.VIOLATED,
        Result.Method.SEARCH,
        List.of(),
        failures,
        "",
        result.figures());
  }

  /** Whether a run could still show that a property is false. */
  private static boolean isOpen(Result result) {
    return result.status() != Status.PROVED
        && result.status() != Status.VACUOUS
        && result.property().kind() != Property.Kind.INITIAL_STATE
        && result.property().kind() != Property.Kind.AXIOM;
  }

  private Result declined(Task.Temporal temporal) {
    return new Result(
        new Property(temporal.name(), Property.Kind.TEMPORAL, temporal.span(), task.threads()),
        Status.UNKNOWN,
        Result.Method.INDUCTION,
        List.of(),
        List.of(),
        "Myriad reads diagrams and temporal properties, but decides only safety.");
  }

  private List<Term> terms() {
    List<Term> terms = new ArrayList<>(task.system().terms());
    for (Invariant invariant : task.invariants()) {
      for (Clause clause : invariant.clauses()) {
        terms.add(clause.formula());
      }
    }
    return terms;
  }
}
