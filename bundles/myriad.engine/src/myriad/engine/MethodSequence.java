package myriad.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import myriad.engine.cache.Store;
import myriad.engine.inference.Inference;
import myriad.engine.invariance.Induction;
import myriad.engine.liveness.Liveness;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Scheduler;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.encoding.Levels;

/**
 * Decides one task: induction answers first, and what it leaves open goes to the other methods.
 *
 * @param program the task without the ghost code for an object
 * @param search the explicit-state search that suits the task
 * @param onStage receives the report after each stage, in case the next never ends
 */
record MethodSequence(
    Task task,
    Task program,
    Decider search,
    Options options,
    Executor executor,
    Budget budget,
    Verifier.Listener listener,
    Consumer<Report> onStage) {

  Report run() {
    boolean isBare = (task.isBare() || isPlainProtocol()) && infers();
    Task first = infers() && !isBare ? task.without(Invariant.DEADLOCK_FREE) : task;
    MethodContext known =
        new MethodContext(task, partial(induct(!isBare, first)), options, executor, budget);
    onStage.accept(joined(known, unchecked()));
    List<Result> temporal = checkDiagrams(known);
    onStage.accept(joined(known, temporal));
    if (!known.open().isEmpty() && canGoOn(known)) {
      Methods.Choice choice = Methods.choose(known, search);
      List<Decider> deciders = choice.deciders();
      if (!deciders.isEmpty()) {
        listener.searching(joined(known, temporal));
        long facts = proved(known);
        known = known.with(Scheduler.decide(known, deciders));
        known = isBare || first != task ? known.with(explained(known)) : known;
        onStage.accept(joined(known, temporal));
        if (proved(known) > facts && anyOpen(temporal) && !budget.isSpent()) {
          temporal = checkDiagrams(known);
        }
      }
      known = noting(known, choice.skipped());
    }
    if (anyOpen(temporal) && canGoOn(known)) {
      listener.searching(joined(known, temporal));
      List<Result> unsettled = temporal;
      MethodContext plain = new MethodContext(program, known.soFar(), options, executor, budget);
      temporal = Scheduler.start(plain, own -> ProgressMethods.decide(own, unsettled)).join();
    }
    return joined(known, temporal);
  }

  /** Invariants that count threads come with their supports, which need the full induction. */
  private boolean isPlainProtocol() {
    return task.system().isProtocol()
        && task.invariants().stream()
            .flatMap(it -> it.clauses().stream())
            .noneMatch(it -> Terms.has(it.formula(), Term.Count.class::isInstance));
  }

  /** Which methods were skipped matters only where something is left open. */
  private static MethodContext noting(MethodContext known, List<String> notes) {
    Report report = known.soFar();
    if (!known.open().isEmpty() && !report.has(Status.VIOLATED)) {
      for (String note : notes) {
        report = report.noting(note);
      }
    }
    return known.with(report);
  }

  private static boolean canGoOn(MethodContext known) {
    return !known.soFar().has(Status.VIOLATED) && !known.budget().isSpent();
  }

  private static long proved(MethodContext known) {
    return known.soFar().results().stream().filter(each -> each.status() == Status.PROVED).count();
  }

  private static boolean anyOpen(List<Result> temporal) {
    return !temporal.isEmpty() && temporal.stream().anyMatch(Liveness::isOpen);
  }

  private List<Result> unchecked() {
    return Report.unknown(task, "The run has ended before it was checked.").results().stream()
        .filter(result -> result.property().kind() == Property.Kind.TEMPORAL)
        .toList();
  }

  private List<Result> checkDiagrams(MethodContext known) {
    if (task.temporal().isEmpty()) {
      return List.of();
    }
    Optional<Store> store = Store.of(options, task);
    try {
      return Liveness.prove(known, store, listener::failed);
    } finally {
      store.ifPresent(Store::save);
    }
  }

  /**
   * Whether invariant inference follows. For linearizability without written invariants, for a
   * protocol and for deadlock freedom, induction would then only find useless counterexamples to
   * induction, so it waits until the other methods have failed.
   */
  private boolean infers() {
    return options.methods().containsAll(List.of(Method.INDUCTION, Method.INFER))
        && !task.plan().hasGraph()
        && new Inference().objection(task).isEmpty();
  }

  /** Runs induction on the open properties that have no counterexample to induction yet. */
  private Report explained(MethodContext known) {
    List<Property> open =
        known.open().stream()
            .filter(it -> known.soFar().resultOf(it).failures().isEmpty())
            .toList();
    if (open.isEmpty()) {
      return known.soFar();
    }
    Report induction =
        canGoOn(known)
            ? partial(induct(true, task))
            : Report.unknown(
                task,
                known.soFar().has(Status.VIOLATED)
                    ? "A violation has ended the run."
                    : budget.excuse());
    return known
        .soFar()
        .with(
            known.soFar().results().stream()
                .map(it -> open.contains(it.property()) ? induction.resultOf(it.property()) : it)
                .toList());
  }

  /**
   * Runs induction on {@code tried}. Unless {@code isToProve} is set or the goals are inductive as
   * they stand, it only lists them as open.
   */
  private Report induct(boolean isToProve, Task tried) {
    // One hard condition must not use up the time in which the search would find the bug.
    Duration reserve =
        Collections.min(List.of(options.searchBudget(), options.budget().dividedBy(10)));
    Budget part = new Budget(budget.remaining().minus(reserve), budget.cancellation());
    Optional<Store> store = Store.of(options, task);
    try (Workers workers = new Workers(executor, options, Levels.of(task.terms()), part)) {
      boolean suitsViews = HeadStart.suits(task, options);
      boolean isInductive =
          (suitsViews || !isToProve && !task.isBare())
              && Induction.goesThroughAtOnce(task, workers, store);
      if (suitsViews && !isInductive) {
        Report open = Induction.survey(task, workers, store);
        Optional<Report> byViews =
            HeadStart.report(new MethodContext(task, open, options, executor, part));
        if (byViews.isPresent()) {
          return byViews.get();
        }
      }
      return (isToProve || isInductive) && options.methods().contains(Method.INDUCTION)
          ? withUntried(
              Induction.prove(tried, workers, store, listener::progress, listener::failed), tried)
          : Induction.survey(task, workers, store);
    } finally {
      store.ifPresent(Store::save);
    }
  }

  private Report withUntried(Report report, Task tried) {
    List<Result> results = new ArrayList<>(report.results());
    task.invariants().stream()
        .filter(it -> tried != task && it.name().equals(Invariant.DEADLOCK_FREE))
        .forEach(
            it ->
                results.add(
                    (int)
                        results.stream()
                            .takeWhile(result -> result.property().kind() == Property.of(it).kind())
                            .count(),
                    Report.unknown(task, "The run has ended before it was checked.")
                        .resultOf(Property.of(it))));
    return report.with(results);
  }

  /** Nothing is proved if statements were skipped. */
  private Report partial(Report report) {
    return task.plan().skipped().isEmpty()
        ? report
        : report.with(
            report.results().stream()
                .filter(result -> result.property().counts())
                .map(MethodSequence::partial)
                .toList());
  }

  private static Report joined(MethodContext known, List<Result> temporal) {
    List<Result> results = new ArrayList<>(known.soFar().results());
    results.addAll(temporal);
    return known.soFar().with(results);
  }

  private static Result partial(Result result) {
    if (result.status() != Status.PROVED
        || result.property().kind() == Property.Kind.INITIAL_STATE) {
      return result;
    }
    String reason = "It holds at the chosen statements, but the others were not checked.";
    return new Result(
            result.property(), Status.UNKNOWN, result.method(), List.of(), List.of(), reason)
        .with(result.figures(), List.of());
  }
}
