package myriad.engine.progress;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Term;

/**
 * Proves deadlock-freedom by wrapping another method: it replaces the claim by the invariants of a
 * {@link WaitOrder}, which imply it.
 */
public record DeadlockProof(Decider prover) implements Decider {
  private static final int THREADS = 3;

  @Override
  public Method method() {
    return prover.method();
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return prover.objection(task);
  }

  @Override
  public Report decide(MethodContext context) {
    Optional<Invariant> claim =
        context.openInvariants().stream()
            .filter(it -> it.name().equals(Invariant.DEADLOCK_FREE))
            .findAny();
    if (claim.isEmpty()) {
      return prover.decide(context);
    }
    Optional<WaitOrder.Goals> goals = goals(claim.get(), context);
    Optional<Report> joint =
        goals
            .map(
                it ->
                    completed(
                        implied(context, claim.get(), it.open())
                            .orElseGet(() -> decide(context, claim.get(), it.open())),
                        it))
            .filter(context::isSettledBy);
    if (joint.isPresent()) {
      return joint.get();
    }
    MethodContext rest = context.without(claim.get());
    return (rest.open().isEmpty() ? rest.soFar().with(List.of()) : prover.decide(rest))
        .noting(
            "No proof was found that rules out a deadlock. It helps to take locks in one order, and to write which a thread holds where.");
  }

  private static Report completed(Report report, WaitOrder.Goals goals) {
    return report.with(
        report.results().stream()
            .map(
                it ->
                    it.property().name().equals(Invariant.DEADLOCK_FREE)
                        ? goals.completing(it)
                        : it)
            .toList());
  }

  private Report decide(MethodContext context, Invariant claim, List<Term> goals) {
    Task task = context.task();
    Span span = claim.clauses().get(0).span();
    Invariant restated =
        new Invariant(
            claim.name(),
            claim.span(),
            goals.stream().map(it -> new Clause(it, span)).toList(),
            claim.role(),
            claim.threads());
    Task stronger =
        task.with(
            task.system(),
            task.invariants().stream().map(it -> it == claim ? restated : it).toList());
    MethodContext ofGoals =
        new MethodContext(
            stronger, context.soFar(), context.options(), context.executor(), context.budget());
    Report report = prover.decide(ofGoals);
    return report.with(
        report.results().stream()
            .map(it -> prover.method() == Method.INFER ? with(goals, it) : it)
            .toList());
  }

  /** A proof of the claim, if nothing else is open and the proved invariants imply the goals. */
  private static Optional<Report> implied(
      MethodContext context, Invariant claim, List<Term> goals) {
    MethodContext rest = context.without(claim);
    if (!rest.open().isEmpty()) {
      return Optional.empty();
    }
    Optional<Store> store = Store.of(context.options(), context.task());
    List<Triple> valid = goals.stream().map(it -> Lemmas.valid(it, claim.span())).toList();
    try (Workers workers = context.workers()) {
      Triples triples =
          new Triples(
              rest.task(),
              rest.soFar(),
              workers,
              store.or(() -> Optional.of(Store.inMemory())),
              failure -> {});
      return triples.ask(valid, Triples.Effort.QUICK).stream().allMatch(Triples.Answer::holds)
          ? Optional.of(
              new Report(List.of(triples.prove(Property.of(claim), valid)), List.of(), List.of()))
          : Optional.empty();
    } finally {
      store.ifPresent(Store::save);
    }
  }

  /** What is inferred is only inductive together with the goals, so they belong to it. */
  private static Result with(List<Term> goals, Result result) {
    return Inferred.in(result)
        .map(
            it ->
                new Inferred(
                    it.name(), Stream.concat(it.items().stream(), goals.stream()).toList()))
        .map(it -> result.by(result.method(), List.of(it)))
        .orElse(result);
  }

  private static Optional<WaitOrder.Goals> goals(Invariant claim, MethodContext context) {
    Task task = context.task();
    StuckThreads stuckThreads = StuckThreads.of(claim.clauses().get(0).formula(), task.system());
    try (Workers workers = context.workers()) {
      return SampleRuns.of(task, workers, THREADS, List.of(), true)
          .flatMap(it -> WaitOrder.goals(stuckThreads, task, it, workers));
    }
  }
}
