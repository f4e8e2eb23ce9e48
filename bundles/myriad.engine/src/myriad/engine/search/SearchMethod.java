package myriad.engine.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;

/**
 * Explicit-state search as one of the methods of a run. It alternates between the {@link
 * ViolationSearch} for short counterexamples and the proof by an {@link ExhaustiveInstance}, so
 * that each has all cores.
 */
public record SearchMethod(Seeding seeding) implements Search {
  /** A number that still grows after so many states is taken to be unbounded. */
  private static final int FIRST_STATES = 100_000;

  /** An instance that looks finite gets so many before the search for short runs has its turn. */
  private static final int STATES_OF_THE_FIRST_TURN = 8_000_000;

  /** The turn of the search for short runs beside such an instance. */
  private static final Duration BESIDE_AN_INSTANCE = Duration.ofSeconds(1);

  private static final int LAST_ROUND = 4;

  @Override
  public Report decide(MethodContext context, Runnable onViolation) {
    Optional<ExhaustiveInstance> finite =
        context.mayInventProof()
            ? ExhaustiveInstance.of(context, context.openInvariants(), seeding)
            : Optional.empty();
    return finite.isPresent()
        ? decide(context, finite.get(), onViolation)
        : refute(context, context.options().searchBudget(), onViolation);
  }

  private Report decide(MethodContext context, ExhaustiveInstance instance, Runnable onHit) {
    Duration turn = context.options().searchBudget();
    Budget first = context.budget().part(turn);
    boolean proved =
        instance.proves(
            () ->
                instance.states()
                        < (instance.looksFinite() ? STATES_OF_THE_FIRST_TURN : FIRST_STATES)
                    && !first.isSpent());
    first.cancellation().request();
    if (proved) {
      return proofs(context, instance, onHit);
    }
    boolean alone = context.isAlone();
    boolean hadTime = !context.budget().isSpent();
    Report refuted =
        instance.looksFinite()
            ? refute(context, BESIDE_AN_INSTANCE, onHit, SearchBounds.BESIDE_OTHERS)
            : refute(context, turn.dividedBy(alone ? 2 : 1), onHit, SearchBounds.BESIDE_OTHERS);
    if (!refuted.results().isEmpty()) {
      return refuted;
    } else if (instance.proves(() -> alone || instance.looksFinite())) {
      return proofs(context, instance, onHit);
    }
    Report report =
        new Report(
            results(instance.violations()), List.of(), hadTime ? refuted.notes() : List.of());
    Optional<String> excuse = instance.excuse();
    if (alone && report.results().isEmpty() && excuse.isEmpty()) {
      return refute(context, turn, onHit);
    }
    return excuse.map(report::noting).orElse(report);
  }

  /** The claims that the instance does not cover may still be false. */
  private Report proofs(MethodContext context, ExhaustiveInstance instance, Runnable onHit) {
    List<Property> proved = new ArrayList<>(context.open());
    context.openInvariants().stream()
        .filter(it -> !ExhaustiveInstance.canCover(it))
        .map(Property::of)
        .forEach(proved::remove);
    List<Result> results = proved.stream().map(instance.extent()::proves).toList();
    if (proved.size() == context.open().size()) {
      return new Report(results, List.of(), List.of());
    }
    Report refuted = refute(context, context.options().searchBudget(), onHit);
    return refuted.with(Stream.concat(results.stream(), refuted.results().stream()).toList());
  }

  /**
   * Searches for counterexamples. As the only method, it restarts with wider bounds while that gets
   * further, each time with half the time left.
   */
  private Report refute(MethodContext context, Duration time, Runnable onHit) {
    if (!context.isAlone()) {
      return refute(context, time, onHit, SearchBounds.BESIDE_OTHERS);
    }
    SearchBounds bounds = new SearchBounds(true, 0);
    Report first = refute(context, context.budget().remaining().dividedBy(2), onHit, bounds);
    Report last = first;
    List<String> before = List.of();
    while (last.results().isEmpty()
        && !last.notes().equals(before)
        && bounds.round() < LAST_ROUND
        && !context.budget().isSpent()) {
      before = last.notes();
      bounds = bounds.next();
      int shares = bounds.round() < LAST_ROUND ? 2 : 1;
      last = refute(context, context.budget().remaining().dividedBy(shares), onHit, bounds);
    }
    return last.results().isEmpty() ? first : last;
  }

  private Report refute(MethodContext context, Duration time, Runnable onHit, SearchBounds bounds) {
    Task task = context.task();
    Budget budget = context.budget().part(time);
    try (Workers workers = context.within(budget).workers()) {
      SearchResult found =
          ViolationSearch.find(
              task,
              context.open()::contains,
              count -> seeding.some(workers, count, bounds.round()),
              new SearchThreads(context.executor(), context.options().jobs()),
              budget.cancellation(),
              onHit,
              bounds);
      return new Report(results(found.violations()), List.of(), List.of(found.extent()));
    }
  }

  private static List<Result> results(Map<Property, Failure> violations) {
    return violations.entrySet().stream()
        .map(
            it ->
                new Result(
                    it.getKey(),
                    Status.VIOLATED,
                    Method.SEARCH,
                    List.of(),
                    List.of(it.getValue()),
                    ""))
        .toList();
  }
}
