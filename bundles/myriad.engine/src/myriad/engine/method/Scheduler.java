package myriad.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.work.Budget;
import myriad.engine.work.ResourceLimits;
import myriad.engine.work.WorkClock;

/**
 * Runs a portfolio of methods in parallel, until nothing is open or one finds a violation. Each has
 * a {@link WorkClock}, on which its time slices are measured. The search's counterexample is
 * preferred, so that the output does not depend on which method was quicker.
 */
public final class Scheduler {
  /** After another method's violation, the search goes on for this fraction of its budget. */
  private static final int GRACE = 5;

  private final MethodContext context;
  private final MethodContext ofProvers;
  private final List<String> notes = new ArrayList<>();
  private Report known;

  /** After a violation this is shown, so that it does not depend on how far inference had come. */
  private Report withoutInference;

  private Scheduler(MethodContext context) {
    this.context = context;
    this.ofProvers = context.within(context.budget().part(context.budget().remaining()));
    this.known = context.soFar();
    this.withoutInference = known;
  }

  /** The report so far, with what the methods have added. */
  public static Report decide(MethodContext context, List<Decider> deciders) {
    Budget shared = context.budget().part(context.budget().remaining());
    Scheduler scheduler = new Scheduler(context.within(shared));
    try {
      CompletableFuture.allOf(
              deciders.stream().map(scheduler::start).toArray(CompletableFuture<?>[]::new))
          .join();
      return scheduler.report();
    } finally {
      shared.cancellation().request();
    }
  }

  /** Starts a method on a clock of its own, unless it has the whole budget. */
  public static <T> CompletableFuture<T> start(
      MethodContext given, Function<MethodContext, T> method) {
    if (given.isAlone()) {
      return CompletableFuture.supplyAsync(() -> method.apply(given), given.executor());
    }
    WorkClock clock = new WorkClock(given.executor());
    Budget budget = given.budget().on(clock);
    MethodContext own =
        new MethodContext(given.task(), given.soFar(), given.options(), clock, budget);
    return CompletableFuture.supplyAsync(() -> method.apply(own), clock)
        .whenComplete(
            (result, crash) -> {
              clock.close();
              budget.cancellation().request();
            });
  }

  private CompletableFuture<Void> start(Decider decider) {
    boolean isSearch = decider.method() == Method.SEARCH;
    MethodContext given = isSearch ? context : ofProvers;
    Runnable stopProvers = ofProvers.budget().cancellation()::request;
    return start(given, own -> withinLimits(decider, own, stopProvers))
        .thenAccept(found -> add(found, decider.method()))
        .whenComplete(
            (done, crash) -> {
              if (crash == null && !isSearch && hasViolation()) {
                leaveToSearch();
              } else if (crash != null || isSettled()) {
                context.budget().cancellation().request();
              }
            });
  }

  /** A method that meets a limit gives up, and the others go on. */
  private static Report withinLimits(Decider decider, MethodContext given, Runnable onViolation) {
    try {
      return decider.decide(given, onViolation);
    } catch (RuntimeException | Error e) {
      String limit = ResourceLimits.behind(e).orElseThrow(() -> new CompletionException(e));
      String note =
          decider.method().title() + " gave up, because " + limit + ". " + ResourceLimits.ADVICE;
      return new Report(List.of(), List.of(), List.of(note));
    }
  }

  private void leaveToSearch() {
    ofProvers.budget().cancellation().request();
    long grace = context.options().searchBudget().dividedBy(GRACE).toNanos();
    CompletableFuture.delayedExecutor(grace, TimeUnit.NANOSECONDS, Runnable::run)
        .execute(context.budget().cancellation()::request);
  }

  private synchronized void add(Report found, Method method) {
    known = merged(known, found);
    withoutInference = method == Method.INFER ? withoutInference : merged(withoutInference, found);
    notes.addAll(found.notes());
  }

  private Report merged(Report soFar, Report found) {
    List<Result> results = new ArrayList<>(soFar.results());
    for (Result result : found.results()) {
      results.replaceAll(
          old -> old.property().equals(result.property()) ? better(old, result) : old);
    }
    return soFar.with(results).and(found.warnings());
  }

  private synchronized boolean hasViolation() {
    return known.has(Status.VIOLATED);
  }

  private synchronized boolean isSettled() {
    return hasViolation() || context.with(known).open().isEmpty();
  }

  /** How far a method came is worth saying only if no other has come further. */
  private synchronized Report report() {
    Report report = withoutInference.has(Status.VIOLATED) ? withoutInference : known;
    for (String note : isSettled() ? List.<String>of() : notes) {
      report = report.noting(note);
    }
    return report;
  }

  private Result better(Result old, Result found) {
    if (old.status() == Status.PROVED && found.status() == Status.VIOLATED
        || old.status() == Status.VIOLATED && found.status() == Status.PROVED) {
      throw new IllegalStateException(old.property().name() + " is both proved and violated");
    }
    boolean isRunOfSearch = found.status() == Status.VIOLATED && found.method() == Method.SEARCH;
    if (old.status() == Status.PROVED || old.status() == Status.VIOLATED && !isRunOfSearch) {
      return old;
    }
    if (found.status() == Status.VIOLATED) {
      return withCounterModels(found);
    }
    if (found.status() == Status.FAILED && found.method() == Method.INFER) {
      return withDeadEnd(old, found.failures().get(0));
    }
    boolean untried = !context.options().methods().contains(Method.INDUCTION);
    return found.status() == Status.PROVED || untried ? found : old;
  }

  /**
   * The counterexample to induction that inference could not exclude is the most useful, so it
   * comes first. It replaces induction's for the same verification condition but keeps that
   * message, so the editor's marker does not change.
   */
  private static Result withDeadEnd(Result old, Failure deadEnd) {
    List<Failure> failures = new ArrayList<>(old.failures());
    Optional<Failure> twin =
        failures.stream()
            .filter(
                it ->
                    it.statement() == deadEnd.statement()
                        && it.claimSpan().equals(deadEnd.claimSpan()))
            .findFirst();
    twin.ifPresent(failures::remove);
    failures.add(0, twin.map(it -> deadEnd.saying(it.message())).orElse(deadEnd));
    return old.as(Status.FAILED, failures, "");
  }

  private Result withCounterModels(Result violation) {
    Result induction = context.soFar().resultOf(violation.property());
    List<Failure> failures = new ArrayList<>(violation.failures());
    failures.addAll(induction.failures());
    return violation
        .as(Status.VIOLATED, failures, "")
        .with(induction.figures(), induction.conditions());
  }
}
