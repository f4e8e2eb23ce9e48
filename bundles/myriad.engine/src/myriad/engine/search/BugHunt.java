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
import myriad.engine.result.Exhausted;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.State;

/**
 * The search, as one of the methods of a run. It finds violations, and decides a finite instance.
 */
public final class BugHunt implements Decider {
  /** An instance gets so many states before the search for short runs has its turn. */
  private static final int FIRST_STATES = 100_000;

  /** Beside an instance that looks finite, the search for short runs gets this part of its time. */
  private static final int SHARES_BESIDE_AN_INSTANCE = 5;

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
    Duration time = assignment.options().searchBudget();
    // Beside a proof graph, that proof is checked and no other is looked for.
    if (assignment.task().plan().hasGraph() && !isAlone(assignment)) {
      return hunt(assignment, time, onViolation);
    }
    Optional<FiniteInstance> finite;
    try (Workers workers = assignment.workers()) {
      finite =
          FiniteInstance.of(
              assignment.task(),
              assignment.openInvariants(),
              workers,
              assignment.budget().cancellation());
    }
    if (finite.isEmpty()) {
      return hunt(assignment, time, onViolation);
    }
    FiniteInstance instance = finite.get();
    Budget first = new Budget(time.dividedBy(2), assignment.budget().cancellation());
    if (instance.proves(() -> instance.states() < FIRST_STATES && !first.isSpent())) {
      Report proofs = proofs(assignment, instance);
      return proofs.results().size() == assignment.open().size()
          ? proofs
          : joined(proofs, hunt(assignment, time, onViolation));
    }
    boolean alone = isAlone(assignment);
    Report hunted =
        hunt(
            assignment,
            instance.looksFinite()
                ? time.dividedBy(SHARES_BESIDE_AN_INSTANCE)
                : time.dividedBy(alone ? 2 : 1),
            onViolation);
    if (!hunted.results().isEmpty()) {
      return hunted;
    } else if (instance.proves(() -> alone || instance.looksFinite())) {
      return proofs(assignment, instance);
    }
    return new Report(
        results(instance.violations()),
        List.of(),
        Stream.concat(hunted.notes().stream(), instance.excuse().stream()).toList());
  }

  private static boolean isAlone(Assignment assignment) {
    return !assignment.options().methods().contains(Method.INDUCTION);
  }

  private static Report joined(Report proofs, Report hunted) {
    return hunted.with(
        Stream.concat(proofs.results().stream(), hunted.results().stream()).toList());
  }

  private static Report proofs(Assignment assignment, FiniteInstance instance) {
    List<Property> proved = new ArrayList<>(assignment.open());
    assignment.openInvariants().stream()
        .filter(it -> !FiniteInstance.canCover(it))
        .map(Property::of)
        .forEach(proved::remove);
    List<Result> results =
        proved.stream()
            .map(
                it ->
                    new Result(it, Status.PROVED, Method.SEARCH, List.of(), List.of(), "")
                        .with(new Exhausted(instance.states())))
            .toList();
    return new Report(results, List.of(), List.of());
  }

  private static Report hunt(Assignment assignment, Duration time, Runnable onViolation) {
    Task task = assignment.task();
    Budget budget = assignment.budget().part(time);
    try (Workers workers = assignment.within(budget).workers()) {
      SearchResult found =
          ViolationSearch.find(
              task,
              assignment.open()::contains,
              count -> seeds(task, workers, count),
              new Crew(assignment.executor(), assignment.options().jobs()),
              budget.cancellation(),
              onViolation,
              isAlone(assignment));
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

  static List<State> seeds(Task task, Workers workers, int threads) {
    return workers
        .ask(task.threads(), bench -> InitialStates.samples(bench, task.system(), threads))
        .orElse(List.of());
  }
}
