package myriad.engine.progress;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.cache.Store;
import myriad.engine.inference.Inference;
import myriad.engine.invariance.Induction;
import myriad.engine.invariance.InductiveProof;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Derivation;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Proves the auxiliary invariants of a progress argument by induction and inference, perhaps on a
 * program with ghost code. Each proof also shows that no assertion or other check fails.
 */
public final class Lemmas {
  private final MethodContext known;

  /** Those that are proved, and that induction may prove again. */
  private final List<Invariant> given = new ArrayList<>();

  /**
   * Whether they are inductive as they stand. They need not be without the ghost code for
   * linearizability.
   */
  private final boolean areInductive;

  /**
   * Prepares proofs.
   *
   * @param known a task without the ghost code for linearizability, and the results with or without
   *     it
   */
  public Lemmas(MethodContext known) {
    this.known = known;
    List<Result> results = known.soFar().results();
    this.areInductive =
        results.stream().noneMatch(it -> it.property().name().equals(Specification.PROPERTY));
    Set<Property> proved =
        results.stream()
            .filter(
                it ->
                    it.status() == Status.PROVED
                        && (it.method() == Method.INDUCTION || it.method() == Method.INFER))
            .map(Result::property)
            .collect(Collectors.toSet());
    known.task().invariants().stream()
        .filter(
            it ->
                proved.contains(Property.of(it))
                    && !it.name().equals(Invariant.DEADLOCK_FREE)
                    && it.threads().covers(known.task().threads()))
        .forEach(
            it ->
                given.add(
                    new Invariant(
                        it.name(),
                        it.span(),
                        it.clauses(),
                        it.role() == Invariant.Role.AXIOM ? it.role() : Invariant.Role.GOAL,
                        known.task().threads())));
    List<Variable> own = Ownership.added(known.task().system()).variables();
    Predicate<Term> isOfProgram =
        formula ->
            Terms.variables(formula).stream()
                .allMatch(it -> it.kind() == Variable.Kind.LOGICAL || own.contains(it));
    Inferred.in(known.soFar())
        .ifPresent(
            it ->
                given.add(
                    invariant(
                        it.name(),
                        it.items().stream()
                            .flatMap(item -> Terms.conjuncts(item).stream())
                            .filter(isOfProgram)
                            .toList(),
                        known.task())));
  }

  /** The task of a system with one more invariant. */
  public Task task(TransitionSystem system, String name, List<Term> items) {
    List<Invariant> all =
        Stream.concat(given.stream(), Stream.of(invariant(name, items, known.task()))).toList();
    List<Term> formulas =
        all.stream().flatMap(it -> it.clauses().stream()).map(Clause::formula).toList();
    return new Task(Ownership.addedFor(formulas, system), all, List.of(), known.task().threads());
  }

  private static Invariant invariant(String name, List<Term> items, Task task) {
    Span span = task.system().span();
    return new Invariant(
        name,
        span,
        items.stream().map(it -> new Clause(it, span)).toList(),
        Invariant.Role.GOAL,
        task.threads());
  }

  /** If the goals are proved: formulas that imply them, and are inductive beside the given ones. */
  public Optional<List<Term>> prove(TransitionSystem system, String name, List<Term> goals) {
    List<Term> open;
    Task task;
    Report listed;
    try (Workers workers = known.workers()) {
      open = notImplied(goals, List.of(), task(system, name, List.of()), workers);
      task = task(system, name, open);
      Store store = Store.of(known.options(), task).orElseGet(Store::inMemory);
      boolean isInductive = Induction.gaps(task, workers, store).isEmpty();
      store.save();
      if (isInductive
          || !known.options().methods().contains(Method.INFER)
          || new Inference().objection(task).isPresent()) {
        return Optional.of(open).filter(it -> isInductive);
      }
      listed = Induction.survey(task, workers, Optional.of(store));
    }
    Set<Property> facts =
        given.stream().filter(it -> areInductive).map(Property::of).collect(Collectors.toSet());
    Report soFar =
        listed.with(
            listed.results().stream()
                .map(it -> facts.contains(it.property()) ? it.as(Status.PROVED, List.of(), "") : it)
                .toList());
    MethodContext rest =
        new MethodContext(task, soFar, known.options(), known.executor(), known.budget());
    Report found = new Inference().decide(rest);
    return Optional.of(found)
        .filter(rest::isSettledBy)
        .map(
            it ->
                Stream.concat(
                        open.stream(),
                        Inferred.in(it).stream().flatMap(inferred -> inferred.items().stream()))
                    .toList());
  }

  /** If the goals are proved: the induction that does it. */
  Optional<Derivation> derive(TransitionSystem system, String name, List<Term> goals) {
    return prove(system, name, goals)
        .map(found -> conjuncts(Stream.concat(goals.stream(), found.stream()).toList()))
        .map(items -> InductiveProof.ofAll(task(system, name, items)));
  }

  /** That a formula holds in every state that the invariants allow. */
  static Triple valid(Term formula, Span span) {
    return new Triple(
        "valid",
        span,
        Triple.Over.IDLING,
        Terms.parameters(formula),
        Terms.TRUE,
        List.of(),
        formula,
        List.of(),
        failure -> failure);
  }

  private static List<Triple> valid(List<Term> formulas, Task task) {
    return conjuncts(formulas).stream().map(it -> valid(it, task.system().span())).toList();
  }

  /** The conditions which show that some formulas follow from some others in every state. */
  static Derivation implication(List<Term> formulas, List<Term> premises, Task task) {
    return InductiveProof.ofTriples(assuming(premises, task), valid(formulas, task));
  }

  private static Task assuming(List<Term> premises, Task task) {
    return task.claiming(List.of(invariant("premises", premises, task)));
  }

  private static List<Term> conjuncts(List<Term> formulas) {
    return formulas.stream().flatMap(it -> Terms.conjuncts(it).stream()).distinct().toList();
  }

  /** The conjuncts of some formulas that do not follow from some others in every state. */
  static List<Term> notImplied(
      List<Term> formulas, List<Term> premises, Task task, Workers workers) {
    List<Term> conjuncts = conjuncts(formulas);
    Task assumed = assuming(premises, task);
    Result holds =
        new Result(
            Property.of(assumed.invariants().get(0)),
            Status.PROVED,
            Method.INDUCTION,
            List.of(),
            List.of(),
            "");
    List<Triples.Answer> answers =
        new Triples(
                assumed,
                new Report(List.of(holds), List.of(), List.of()),
                workers,
                Optional.empty(),
                failure -> {})
            .ask(valid(formulas, task), Triples.Effort.QUICK);
    return IntStream.range(0, conjuncts.size())
        .filter(it -> !answers.get(it).holds())
        .mapToObj(conjuncts::get)
        .toList();
  }
}
