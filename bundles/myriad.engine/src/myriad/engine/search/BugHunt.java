package myriad.engine.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.method.Assignment;
import myriad.engine.method.Decider;
import myriad.engine.method.Objection;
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
 * The search, as one of the methods of a run. It finds violations, and decides a finite instance.
 * The two take turns, so that each has all cores.
 */
public record BugHunt(Seeding seeding) implements Decider {
  /** A number that still grows after so many states is taken to be unbounded. */
  private static final int FIRST_STATES = 100_000;

  /** An instance that looks finite gets so many before the search for short runs has its turn. */
  private static final int STATES_OF_THE_FIRST_TURN = 8_000_000;

  /** The turn of the search for short runs beside such an instance. */
  private static final Duration BESIDE_AN_INSTANCE = Duration.ofSeconds(1);

  private static final int LAST_ROUND = 4;

  @Override
  public Method method() {
    return Method.SEARCH;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return Optional.empty();
  }

  @Override
  public Report decide(Assignment assignment) {
    return decide(assignment, () -> {});
  }

  @Override
  public Report decide(Assignment assignment, Runnable onViolation) {
    Optional<FiniteInstance> finite =
        assignment.mayInventProof()
            ? FiniteInstance.of(assignment, assignment.openInvariants(), seeding)
            : Optional.empty();
    return finite.isPresent()
        ? decide(assignment, finite.get(), onViolation)
        : hunt(assignment, assignment.options().searchBudget(), onViolation);
  }

  private Report decide(Assignment assignment, FiniteInstance instance, Runnable onHit) {
    Duration turn = assignment.options().searchBudget();
    Budget first = assignment.budget().part(turn);
    boolean proved =
        instance.proves(
            () ->
                instance.states()
                        < (instance.looksFinite() ? STATES_OF_THE_FIRST_TURN : FIRST_STATES)
                    && !first.isSpent());
    first.cancellation().request();
    if (proved) {
      return proofs(assignment, instance, onHit);
    }
    boolean alone = assignment.isAlone();
    boolean hadTime = !assignment.budget().isSpent();
    Report hunted =
        instance.looksFinite()
            ? hunt(assignment, BESIDE_AN_INSTANCE, onHit, SearchBounds.BESIDE_OTHERS)
            : hunt(assignment, turn.dividedBy(alone ? 2 : 1), onHit, SearchBounds.BESIDE_OTHERS);
    if (!hunted.results().isEmpty()) {
      return hunted;
    } else if (instance.proves(() -> alone || instance.looksFinite())) {
      return proofs(assignment, instance, onHit);
    }
    Report report =
        new Report(results(instance.violations()), List.of(), hadTime ? hunted.notes() : List.of());
    Optional<String> excuse = instance.excuse();
    if (alone && report.results().isEmpty() && excuse.isEmpty()) {
      return hunt(assignment, turn, onHit);
    }
    return excuse.map(report::noting).orElse(report);
  }

  /** The claims that the instance does not cover may still be false. */
  private Report proofs(Assignment assignment, FiniteInstance instance, Runnable onHit) {
    List<Property> proved = new ArrayList<>(assignment.open());
    assignment.openInvariants().stream()
        .filter(it -> !FiniteInstance.canCover(it))
        .map(Property::of)
        .forEach(proved::remove);
    List<Result> results = proved.stream().map(instance.extent()::proves).toList();
    if (proved.size() == assignment.open().size()) {
      return new Report(results, List.of(), List.of());
    }
    Report hunted = hunt(assignment, assignment.options().searchBudget(), onHit);
    return hunted.with(Stream.concat(results.stream(), hunted.results().stream()).toList());
  }

  /**
   * Alone, it begins again with wider bounds while that gets it further, with half the time left.
   */
  private Report hunt(Assignment assignment, Duration time, Runnable onHit) {
    if (!assignment.isAlone()) {
      return hunt(assignment, time, onHit, SearchBounds.BESIDE_OTHERS);
    }
    SearchBounds bounds = new SearchBounds(true, 0);
    Report first = hunt(assignment, assignment.budget().remaining().dividedBy(2), onHit, bounds);
    Report last = first;
    List<String> before = List.of();
    while (last.results().isEmpty()
        && !last.notes().equals(before)
        && bounds.round() < LAST_ROUND
        && !assignment.budget().isSpent()) {
      before = last.notes();
      bounds = bounds.next();
      int shares = bounds.round() < LAST_ROUND ? 2 : 1;
      last = hunt(assignment, assignment.budget().remaining().dividedBy(shares), onHit, bounds);
    }
    return last.results().isEmpty() ? first : last;
  }

  private Report hunt(Assignment assignment, Duration time, Runnable onHit, SearchBounds bounds) {
    Task task = assignment.task();
    Budget budget = assignment.budget().part(time);
    try (Workers workers = assignment.within(budget).workers()) {
      SearchResult found =
          ViolationSearch.find(
              task,
              assignment.open()::contains,
              count -> seeding.some(workers, count, bounds.round()),
              new Crew(assignment.executor(), assignment.options().jobs()),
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
