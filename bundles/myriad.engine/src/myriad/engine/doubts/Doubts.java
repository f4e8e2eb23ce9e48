package myriad.engine.doubts;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import myriad.engine.cache.Digest;
import myriad.engine.cache.Skeleton;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Conjectures;
import myriad.engine.method.MethodContext;
import myriad.engine.nets.Nets;
import myriad.engine.result.Inferred;
import myriad.engine.result.Report;
import myriad.engine.result.Verdict;
import myriad.engine.result.Warning;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Capacity;
import myriad.engine.task.Generalisation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.views.SmallViews;
import myriad.engine.work.SolverContext;
import myriad.engine.work.Workers;
import myriad.logic.LimitExceededException;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The sanity checks after a proof: for deadlock, dead code and vacuity. A short search finds
 * deadlocks, and refutes most conjectures that something never happens. Each that remains gets a
 * warning if a quick attempt proves it.
 */
public final class Doubts implements AutoCloseable {
  /** Merely preparing a larger program would take longer than all the checks may. */
  private static final int MOST_STEPS = 2000;

  /** What can be found out without the proof. */
  private record Survey(Report scope, Optional<Sample> sample) {}

  private final MethodContext context;
  private final Task task;
  private final Workers workers;
  private final CompletableFuture<Optional<Survey>> survey;

  /** Begins beside the proof, which leaves a core idle for much of its time. */
  public Doubts(MethodContext context) {
    this.context = context;
    this.task = context.task();
    this.workers = context.workers();
    Executor executor = context.options().jobs() > 1 ? context.executor() : Runnable::run;
    this.survey = CompletableFuture.supplyAsync(this::survey, executor);
  }

  /** The report to give if the checks never finish. */
  public Report beforeTheLook(Report report) {
    return needsNone(report)
        ? report
        : report.within(new ThreadCounts(task, workers).untried()).and(evident(report));
  }

  /**
   * A report with the warnings added. One whose verdict is "not proved" gets none.
   *
   * @param modelled the task that was proved in the place of this one, which has all its runs
   */
  public Report addTo(Report report, Task modelled) {
    return needsNone(report)
        ? report
        : survey
            .join()
            .map(found -> addTo(report, modelled, found))
            .orElse(report)
            .and(evident(report));
  }

  @Override
  public void close() {
    context.budget().cancellation().request();
    survey.whenComplete((found, failure) -> workers.close());
  }

  private boolean needsNone(Report report) {
    return report.verdict() == Verdict.NOT_PROVED || !task.plan().skipped().isEmpty();
  }

  private Report addTo(Report report, Task modelled, Survey found) {
    List<Warning> warnings = new ArrayList<>(found.scope().warnings());
    if (found.sample().isPresent()) {
      warnings.addAll(found.sample().get().warnings());
      warnings.addAll(neverHappening(report, modelled, found.sample().get()));
    }
    if (warnings.isEmpty()
        && found.scope().scope().isEmpty()
        && report.verdict() == Verdict.PROVED
        && !context.budget().isSpent()) {
      Store.of(context.options(), task).ifPresent(this::keepClean);
    }
    return report.within(found.scope().scope()).and(warnings);
  }

  /** The warnings that need neither a search nor a solver. */
  private List<Warning> evident(Report report) {
    List<Warning> warnings = new ArrayList<>();
    FirstState firstState = new FirstState(task.system());
    task.temporal().forEach(property -> firstState.warning(property).ifPresent(warnings::add));
    if (report.claimsNothing()) {
      warnings.add(
          new Warning(
              task.system().span(),
              "the program has no invariant, assertion or property, so only faults are excluded"));
    }
    return warnings;
  }

  /** There is none if an earlier run has found nothing to doubt. */
  private Optional<Survey> survey() {
    if (Store.of(context.options(), task).flatMap(store -> store.get(key())).isPresent()) {
      return Optional.empty();
    }
    Report scope = new ThreadCounts(task, workers).scope();
    try {
      return Optional.of(new Survey(scope, sample()));
    } catch (LimitExceededException e) {
      return Optional.of(new Survey(scope, Optional.empty()));
    }
  }

  private Optional<Sample> sample() {
    if (task.system().steps().size() > MOST_STEPS) {
      return Optional.empty();
    } else if (task.threads().least() <= Sample.MOST_THREADS) {
      return Optional.of(Sample.of(Capacity.bounded(task), workers));
    }
    // A deadlock of a few threads need not be one of so many.
    return Generalisation.of(task)
        .map(it -> new Sample(Sample.of(it, workers).refuted(), List.of()));
  }

  private void keepClean(Store store) {
    store.put(key(), new byte[0]);
    store.save();
  }

  /** The key under which the cache says that the task raises no doubt. */
  private long key() {
    TransitionSystem system = task.system();
    List<Skeleton> shapes =
        new ArrayList<>(List.of(Skeleton.of(task.terms()), Skeleton.of(system.wellFormed())));
    List<Variable> variables = system.variables();
    system.steps().forEach(step -> shapes.add(Skeleton.of(step, variables)));
    Digest digest =
        new Digest().add("doubts").add(task.threads().least()).add(task.threads().most());
    new TreeSet<>(system.waits().blocking()).forEach(digest::add);
    return Skeleton.addAll(digest, shapes).handle();
  }

  private List<Warning> neverHappening(Report report, Task modelled, Sample sample) {
    Suspects suspects = new Suspects(modelled);
    List<Invariant> unrefuted = new ArrayList<>(suspects.conjectures());
    unrefuted.removeIf(conjecture -> sample.refuted().contains(Suspects.formulaOf(conjecture)));
    List<Invariant> wanted = unrefuted.stream().filter(suspects::matters).toList();
    if (wanted.isEmpty()) {
      return List.of();
    }
    unrefuted.add(lemma(report, modelled));
    return workers
        .ask(modelled.threads(), smt -> prove(smt, modelled.claiming(unrefuted), wanted))
        .map(suspects::warnings)
        .orElse(List.of());
  }

  private Set<Invariant> prove(SolverContext smt, Task conjectured, List<Invariant> wanted) {
    Set<Invariant> proved = new HashSet<>(Conjectures.provedAmong(smt, conjectured, wanted));
    Task rest = conjectured.claiming(wanted.stream().filter(it -> !proved.contains(it)).toList());
    if (!rest.invariants().isEmpty()) {
      proved.addAll(
          task.system().isNet()
              ? Nets.provedAmong(smt, rest, context.budget())
              : SmallViews.provedAmong(rest, context.budget()));
    }
    return proved;
  }

  /** All that is proved for all the threads of the run, what was inferred included. */
  private Invariant lemma(Report report, Task modelled) {
    Set<String> proved =
        report.results().stream()
            .filter(it -> it.isLemma() && it.property().threads().covers(task.threads()))
            .map(it -> it.property().name())
            .collect(Collectors.toSet());
    List<Clause> clauses = new ArrayList<>();
    for (Invariant invariant : modelled.invariants()) {
      if (proved.contains(invariant.name()) && invariant.role() != Invariant.Role.AXIOM) {
        clauses.addAll(invariant.clauses());
      }
    }
    Span span = modelled.system().span();
    Inferred.in(report)
        .ifPresent(it -> it.items().forEach(item -> clauses.add(new Clause(item, span))));
    // What is inferred may name the ghosts of an object.
    List<Variable> known = modelled.system().variables();
    clauses.removeIf(
        clause ->
            Terms.variables(clause.formula()).stream()
                .anyMatch(it -> it.kind() != Variable.Kind.LOGICAL && !known.contains(it)));
    return new Invariant("", span, clauses, Invariant.Role.GOAL, modelled.threads());
  }
}
