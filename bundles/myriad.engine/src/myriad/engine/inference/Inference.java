package myriad.engine.inference;

import myriad.engine.learning.Learner;
import myriad.engine.learning.Ownership;
import myriad.logic.Term;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.method.Assignment;
import myriad.engine.method.Decider;
import myriad.engine.method.Objection;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Span;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;

/** Inference of invariants, as one of the methods of a run. Induction has the last word. */
public final class Inference implements Decider {
  private static final String NAME = "inferred";

  private static final Set<Construct> HANDLED =
      EnumSet.of(
          Construct.ORDER, Construct.START_PATTERN, Construct.NAMED_THREADS,
          Construct.QUANTIFIER,
          Construct.DATA_QUANTIFIER,
          Construct.COUNT,
          Construct.READS_OTHERS,
          Construct.WRITES_OTHERS,
          Construct.RENDEZVOUS,
          Construct.BROADCAST,
          Construct.SCAN);

  /** Runs of a fixed number of threads are sampled with all of them. */
  private static final int MOST_THREADS = 8;

  @Override
  public Method method() {
    return Method.INFER;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    Span program = task.system().span();
    return Constructs.of(task)
        .firstBeyond(HANDLED)
        .map(use -> objection(use.span(), use.construct().description()))
        .or(() -> unhandledRun(task).map(what -> objection(program, what)));
  }

  private static Optional<String> unhandledRun(Task task) {
    if (task.system().isNet()) {
      return Optional.of("a net");
    }
    if (task.plan().strict() || !task.plan().skipped().isEmpty()) {
      return Optional.of("a strict graph, or a run that skips statements");
    }
    return task.threads().least() > MOST_THREADS
        ? Optional.of("--threads above " + MOST_THREADS + ". Leave it out, for any number")
        : Optional.empty();
  }

  private static Objection objection(Span span, String construct) {
    return new Objection(span, "inference does not handle " + construct);
  }

  @Override
  public Report decide(Assignment assignment) {
    Optional<Store> store = Store.of(assignment.options(), assignment.task());
    try (Workers workers = assignment.workers()) {
      List<Result> results =
          store
              .flatMap(opened -> Guess.recall(opened, assignment))
              .map(guess -> prove(guess, assignment, workers, store))
              .filter(proved -> isComplete(proved, assignment))
              .orElseGet(() -> infer(assignment, workers, store));
      List<String> notes =
          isComplete(results, assignment) ? List.of() : List.of(excuse(assignment));
      return new Report(results, List.of(), notes);
    } finally {
      store.ifPresent(Store::save);
    }
  }

  private static List<Result> infer(Assignment assignment, Workers workers, Optional<Store> store) {

    List<String> names = assignment.open().stream().map(Property::name).toList();
    Store proofs = store.orElseGet(Store::inMemory);
    Optional<List<Term>> lemmas = new Learner(assignment.task(), assignment.open(), assignment.budget().part(assignment.turn())).learn(clauses -> Induction.gaps(strengthened(new Guess(names, clauses), assignment), workers, proofs));
    if (lemmas.isPresent() || Boolean.getBoolean("log")) {
      List<Result> learnt = lemmas.isEmpty() ? List.of() : prove(new Guess(names, lemmas.get()), assignment, workers, Optional.of(proofs));
      Learner.log("accepted " + isComplete(learnt, assignment));
      store.ifPresent(opened -> new Guess(names, lemmas.get()).keep(opened, assignment));
      return learnt;
    }
    Optional<Guess> guess = new Guesser(assignment, workers, assignment.turn()).guess();
    if (guess.isEmpty()) {
      return List.of();
    }
    List<Result> results = prove(guess.get(), assignment, workers, store);
    if (isComplete(results, assignment)) {
      store.ifPresent(opened -> guess.get().keep(opened, assignment));
    }
    return results;
  }

  private static boolean isComplete(List<Result> results, Assignment assignment) {
    return results.size() == assignment.open().size();
  }

  private static String excuse(Assignment assignment) {
    if (assignment.budget().isSpent()) {
      return "Inference ran out of time. Give it a longer budget, or write some of the invariants.";
    }

    return "Inference did not find all the invariants that are missing. Write one that rules out a"
        + " counter-model, and it looks for the rest."
        + (assignment.isAlone() ? "" : " --method infer gives it all the time.");
  }

  /** The open properties that induction proves once the guess is one more invariant. */
  private static List<Result> prove(
      Guess guess, Assignment assignment, Workers workers, Optional<Store> store) {
    Task strengthened = strengthened(guess, assignment);
    Invariant added = invariant(guess, assignment.task());
    List<Result> all = Induction.prove(strengthened, workers, store, (done, total) -> {}, failure -> {}).results();
    all.stream().filter(r -> r.status() != Status.PROVED).forEach(r -> Learner.log("  " + r.property().name() + " " + r.status() + " " + r.reason() + r.failures().stream().map(f -> f.statementSpan().line()).toList() + r.failures().stream().limit(1).map(f -> Learner.show(f.witness()) + Learner.show(f.trace().start())).toList()));
    if (Boolean.getBoolean("force")) return all.stream().filter(result -> assignment.open().contains(result.property())).map(result -> credited(result, new Inferred(added.name(), guess.clauses()))).toList();
    List<Result> proved = all.stream().filter(result -> result.status() == Status.PROVED).toList();
    if (proved.stream().noneMatch(result -> result.property().equals(Property.of(added)))) {
      return List.of();
    }
    return proved.stream()
        .filter(result -> assignment.open().contains(result.property()))
        .map(result -> credited(result, new Inferred(added.name(), guess.clauses())))
        .toList();
  }

  /** The task with the guess as one more invariant, and without the open ones that it is not for. */
  private static Task strengthened(Guess guess, Assignment assignment) {
    Task task = assignment.task();
    List<Invariant> invariants = new ArrayList<>(task.invariants());
    invariants.removeIf(each -> assignment.open().contains(Property.of(each)) && !guess.properties().contains(each.name()));
    invariants.add(invariant(guess, task));
    return new Task(Ownership.addedFor(guess.clauses(), task.system()), invariants, List.of(), task.threads());
  }

  private static Invariant invariant(Guess guess, Task task) {
    Set<String> taken = new HashSet<>();
    task.invariants().forEach(each -> taken.add(each.name()));
    task.temporal().forEach(each -> taken.add(each.name()));
    String name = NAME;
    for (int number = 2; taken.contains(name); number++) {
      name = NAME + number;
    }
    Span span = task.system().span();
    List<Clause> clauses = guess.clauses().stream().map(it -> new Clause(it, span)).toList();
    return new Invariant(name, span, clauses, Invariant.Role.GOAL, task.threads());
  }

  private static Result credited(Result result, Inferred inferred) {
    return new Result(
        result.property(),
        Status.PROVED,
        Method.INFER,
        result.uses(),
        List.of(),
        "",
        result.figures(),
        result.conditions(),
        inferred.items().isEmpty() ? List.of() : List.of(inferred));
  }
}
