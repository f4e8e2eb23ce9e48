package myriad.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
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
    List<Result> results;
    try (Workers workers = new Workers(executor, options.jobs(), levels, budget)) {
      results = new ArrayList<>(Induction.prove(task, workers, listener::progress));
    }
    boolean worthSearching =
        results.stream().anyMatch(Verification::isOpen)
            && results.stream().noneMatch(result -> result.status() == Status.VIOLATED);
    for (Task.Temporal temporal : task.temporal()) {
      results.add(declined(temporal));
    }
    Report report = new Report(results, List.of());
    if (!worthSearching || budget.isSpent() || options.searchBudget().isZero()) {
      return report;
    }
    listener.searching(report);
    Duration limit = Collections.min(List.of(options.searchBudget(), budget.remaining()));
    Cancellation stop = new Cancellation();
    cancellation.onRequest(stop::request);
    CompletableFuture.delayedExecutor(limit.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
        .execute(stop::request);
    try (Workers workers = new Workers(executor, 1, levels, new Budget(limit, stop))) {
      return search(results, workers, stop);
    }
  }

  private Report search(List<Result> results, Workers workers, Cancellation stop) {
    List<Property> open =
        results.stream().filter(Verification::isOpen).map(Result::property).toList();
    List<Invariant> invariants =
        task.invariants().stream().filter(each -> open.contains(Property.of(each))).toList();
    SearchResult found =
        ViolationSearch.find(
            task.system(), invariants, task.threads(), count -> seeds(workers, count), stop);
    return new Report(
        results.stream().map(result -> withViolation(result, found.violations())).toList(),
        found.violations().isEmpty() ? List.of(found.extent()) : List.of());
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

  private static Result withViolation(Result result, Map<Property, Failure> violations) {
    Failure violation = violations.get(result.property());
    if (violation == null) {
      return result;
    }
    if (result.status() == Status.PROVED) {
      throw new IllegalStateException(result.property().name() + " is both proved and violated");
    }
    List<Failure> failures = new ArrayList<>(List.of(violation));
    failures.addAll(result.failures());
    return new Result(
        result.property(), Status.VIOLATED, Result.Method.SEARCH, List.of(), failures, "");
  }

  /** Whether a run could still show that a property is false. */
  private static boolean isOpen(Result result) {
    return result.status() != Status.PROVED
        && result.status() != Status.VACUOUS
        && result.property().kind() != Property.Kind.INITIAL_STATE;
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
