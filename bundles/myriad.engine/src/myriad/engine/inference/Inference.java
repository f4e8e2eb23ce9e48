package myriad.engine.inference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.learning.Learner;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.method.Scheduler;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Invariant inference as a proof method. It tries the cached invariant of an earlier run, then
 * Houdini and the {@link Learner}. Induction checks whatever they find.
 */
public final class Inference implements Decider {

  private static final Set<Construct> OF_HOUDINI =
      EnumSet.of(
          Construct.ORDER,
          Construct.QUANTIFIER,
          Construct.DATA_QUANTIFIER,
          Construct.COUNT,
          Construct.READS_OTHERS,
          Construct.WRITES_OTHERS,
          Construct.RENDEZVOUS,
          Construct.BROADCAST,
          Construct.SCAN);

  private static final Duration HEAD_START = Duration.ofMillis(1200);

  /** Runs of a fixed number of threads are sampled with all of them. */
  private static final int MOST_THREADS = 8;

  private static final int MOST_ROUNDS = 4;

  /**
   * The cached formulas that are still inductive relative to the goals, and whether they prove
   * them.
   */
  private record InductiveSubset(List<Term> formulas, boolean suffice) {}

  @Override
  public Method method() {
    return Method.INFER;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return unhandledRun(task)
        .map(what -> new Objection(task.system().span(), "inference does not handle " + what));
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

  @Override
  public Report decide(MethodContext context) {
    Store store = Store.of(context.options(), context.task()).orElseGet(Store::inMemory);
    try (Workers workers = context.workers()) {
      Optional<InductiveSubset> stored =
          Guess.recall(store, context)
              .flatMap(it -> inductiveSubset(it.clauses(), context, workers, store));
      List<Result> results =
          stored
              .filter(InductiveSubset::suffice)
              .map(it -> prove(Guess.of(it.formulas(), context), context, workers, store))
              .filter(proved -> isComplete(proved, context))
              .orElseGet(
                  () ->
                      infer(
                          context,
                          stored.map(InductiveSubset::formulas).orElse(List.of()),
                          workers,
                          store));
      List<String> notes = isComplete(results, context) ? List.of() : List.of(excuse(context));
      return new Report(results, List.of(), notes);
    } finally {
      store.save();
    }
  }

  /**
   * Drops conjuncts that are no longer preserved, up to a fixpoint. Empty if that takes too many
   * rounds.
   */
  private static Optional<InductiveSubset> inductiveSubset(
      List<Term> stored, MethodContext context, Workers workers, Store store) {
    List<Term> formulas = stored;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Term> broken =
          Induction.gaps(strengthened(Guess.of(formulas, context), context), workers, store)
              .stream()
              .map(Induction.Gap::formula)
              .toList();
      List<Term> kept =
          formulas.stream()
              .flatMap(
                  it ->
                      Collections.disjoint(Terms.conjuncts(it), broken)
                          ? Stream.of(it)
                          : Terms.conjuncts(it).stream().filter(part -> !broken.contains(part)))
              .toList();
      if (kept.equals(formulas)) {
        return Optional.of(new InductiveSubset(kept, broken.isEmpty()));
      }
      formulas = kept;
    }
    return Optional.empty();
  }

  /**
   * Races Houdini and the learner until one proves everything. Houdini has a head start, because
   * its invariants are simpler. For a protocol, it runs only after the learner has failed.
   */
  private static List<Result> infer(
      MethodContext context, List<Term> known, Workers workers, Store store) {
    Task task = context.task();
    boolean suitsHoudini = !task.isBare() && Constructs.of(task).firstBeyond(OF_HOUDINI).isEmpty();
    if (task.system().isProtocol()) {
      List<Result> learnt = learn(context, known, workers, store);
      return isComplete(learnt, context) || !suitsHoudini
          ? learnt
          : withDeadEnd(houdini(context, store), learnt);
    }
    Budget race = context.budget().part(context.budget().remaining());
    CompletableFuture<List<Result>> houdini =
        !suitsHoudini
            ? CompletableFuture.completedFuture(List.of())
            : Scheduler.start(context.within(race), own -> houdini(own, store));
    houdini.thenAccept(
        guessed -> {
          if (isComplete(guessed, context)) {
            race.cancellation().request();
          }
        });
    try {
      List<Result> early =
          houdini
              .copy()
              .completeOnTimeout(List.of(), HEAD_START.toMillis(), TimeUnit.MILLISECONDS)
              .join();
      if (isComplete(early, context)) {
        return early;
      }
      List<Result> learnt = learn(context.within(race), known, workers, store);
      return isComplete(learnt, context)
          ? learnt
          : withDeadEnd(
              task.isBare() ? withoutObject(context, workers, store) : houdini.join(), learnt);
    } finally {
      race.cancellation().request();
      houdini.exceptionally(crash -> List.of()).join();
    }
  }

  /**
   * Proves the other properties without linearizability, so that its failure does not leave
   * spurious faults.
   */
  private static List<Result> withoutObject(MethodContext context, Workers workers, Store store) {
    return context.openInvariants().stream()
        .filter(it -> it.name().equals(Specification.PROPERTY))
        .map(context::without)
        .filter(rest -> !rest.open().isEmpty() && !rest.budget().isSpent())
        .flatMap(rest -> learn(rest, List.of(), workers, store).stream())
        .filter(it -> it.status() == Status.PROVED)
        .toList();
  }

  /** A proof of all open properties, or else perhaps the state at which the learner was stuck. */
  private static List<Result> learn(
      MethodContext context, List<Term> known, Workers workers, Store store) {
    Function<List<Term>, Guess> guess =
        formulas -> Guess.of(Stream.concat(known.stream(), formulas.stream()).toList(), context);
    List<Result> results = new ArrayList<>();
    Learner.Prover prover =
        new Learner.Prover() {
          @Override
          public List<Induction.Gap> gaps(List<Term> formulas) {
            return Induction.likelyGaps(
                strengthened(guess.apply(formulas), context), workers, store);
          }

          @Override
          public boolean proves(List<Term> formulas) {
            List<Result> proved = prove(guess.apply(formulas), context, workers, store);
            return isComplete(proved, context) && results.addAll(proved);
          }
        };
    Task given = context.task();
    Task task =
        given.with(
            Ownership.addedFor(known, given.system()),
            Stream.concat(
                    given.invariants().stream(),
                    Stream.of(invariant(guess.apply(List.of()), given)))
                .toList());
    Budget turn = context.budget().part(context.turn());
    Learner.Answer answer = new Learner(task, prover, turn).learn(context.open());
    turn.cancellation().request();
    return answer instanceof Learner.GaveUp gaveUp
        ? gaveUp.deadEnd().filter(it -> context.open().contains(it.property())).stream().toList()
        : results;
  }

  private static List<Result> houdini(MethodContext context, Store store) {
    try (Workers workers = context.workers()) {
      return new Guesser(context, workers, context.turn())
          .guess()
          .map(guess -> prove(guess, context, workers, store))
          .orElse(List.of());
    }
  }

  /** Adds the learner's last counterexample to induction for each property that stays open. */
  private static List<Result> withDeadEnd(List<Result> proved, List<Result> deadEnds) {
    List<Property> settled = proved.stream().map(Result::property).toList();
    return Stream.concat(
            proved.stream(), deadEnds.stream().filter(it -> !settled.contains(it.property())))
        .toList();
  }

  private static boolean isComplete(List<Result> results, MethodContext context) {
    return context.isSettledBy(new Report(results, List.of(), List.of()));
  }

  private static String excuse(MethodContext context) {
    if (context.budget().isSpent()) {
      return "Inference ran out of time. Give it a longer budget, or write some of the invariants.";
    }

    return "Inference did not find all the invariants that are missing. Write one that rules out a"
        + " counter-model, and it looks for the rest."
        + (context.isAlone() ? "" : " --method infer gives it all the time.");
  }

  /**
   * The open properties that induction proves once the guess is one more invariant. One that proves
   * all is stored.
   */
  private static List<Result> prove(
      Guess guess, MethodContext context, Workers workers, Store store) {
    Task strengthened = strengthened(guess, context);
    Invariant added = invariant(guess, context.task());
    List<Result> proved =
        Induction.prove(
                strengthened, workers, Optional.of(store), (done, total) -> {}, failure -> {})
            .results()
            .stream()
            .filter(result -> result.status() == Status.PROVED)
            .toList();
    if (proved.stream().noneMatch(result -> result.property().equals(Property.of(added)))) {
      return List.of();
    }
    List<Result> results =
        proved.stream()
            .filter(result -> context.open().contains(result.property()))
            .map(result -> credited(result, new Inferred(added.name(), guess.clauses())))
            .toList();
    if (isComplete(results, context)) {
      guess.keep(store, context);
    }
    return results;
  }

  /**
   * The task with the guess as one more invariant, and without the open ones that it is not for.
   */
  private static Task strengthened(Guess guess, MethodContext context) {
    Task task = context.task();
    List<Invariant> invariants = new ArrayList<>(task.invariants());
    invariants.removeIf(
        each ->
            context.open().contains(Property.of(each))
                && !guess.properties().contains(each.name()));
    invariants.add(invariant(guess, task));
    return new Task(
        Ownership.addedFor(guess.clauses(), task.system()), invariants, List.of(), task.threads());
  }

  private static Invariant invariant(Guess guess, Task task) {
    Set<String> taken = new HashSet<>();
    task.invariants().forEach(each -> taken.add(each.name()));
    task.temporal().forEach(each -> taken.add(each.name()));

    Span span = task.system().span();
    List<Clause> clauses = guess.clauses().stream().map(it -> new Clause(it, span)).toList();
    return new Invariant(
        Inferred.nameBeside(taken), span, clauses, Invariant.Role.GOAL, task.threads());
  }

  private static Result credited(Result result, Inferred inferred) {
    return result.by(Method.INFER, inferred.items().isEmpty() ? List.of() : List.of(inferred));
  }
}
