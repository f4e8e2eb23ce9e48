package myriad.engine.objects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.method.Decider;
import myriad.engine.result.Failure;
import myriad.engine.result.Linearization;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Abstraction;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Evaluator;
import myriad.logic.Product;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Reduces linearizability to an invariant, by a forward simulation of the sequential specification.
 * The restated task has the ghost code of the {@link Instrumentation} and its {@link Goals} as one
 * more invariant, so the methods for safety can prove it.
 */
public final class Simulation {
  private static final int MOST_TRIALS = 2000;

  private final Task given;
  private final Specification object;
  private final Invariant goals;
  private final Task task;
  private final Linearization linearization;

  /** Whether a failure of the goals is one of what the user has written. */
  private final boolean isWritten;

  private Simulation(Task given, Optional<AbstractionTrial> trial) {
    this.given = given;
    this.object = given.object().orElseThrow();
    List<Abstraction> abstractions =
        trial.map(AbstractionTrial::abstractions).orElse(object.abstractions());
    Map<Step, LinearizationPoint> points = trial.map(AbstractionTrial::points).orElse(Map.of());
    Instrumentation rule = new Instrumentation(given, abstractions, points);
    this.goals = Goals.of(given, rule.calls(), abstractions, points);
    this.task =
        given.with(
            rule.system(), Stream.concat(given.invariants().stream(), Stream.of(goals)).toList());
    boolean namesPoints =
        given.system().steps().stream().anyMatch(step -> !CallMarks.effectsOf(step).isEmpty());
    this.isWritten =
        object.abstractions().size() == object.initial().size() || trial.isEmpty() && namesPoints;
    Map<String, List<Span>> places = new LinkedHashMap<>();
    rule.calls().forEach(call -> places.put(call.procedure(), places(call, points)));
    this.linearization =
        new Linearization(abstractions, abstractions.size() > object.abstractions().size(), places);
  }

  /**
   * Tries abstractions on sample runs. Of those that are written, it only finds the direction of
   * sequences.
   */
  public static Simulation of(Task task, Workers workers) {
    Specification object = task.object().orElseThrow();
    List<List<Abstraction>> candidates = new ArrayList<>();
    for (Variable variable : object.variables()) {
      List<Abstraction> written =
          object.abstractions().stream().filter(it -> it.variable().equals(variable)).toList();
      candidates.add(
          (written.isEmpty() ? AbstractionCandidates.of(variable, task.system()) : written)
              .stream()
                  .flatMap(it -> it.isOrdered() ? Stream.of(it, it.reversed()) : Stream.of(it))
                  .toList());
    }
    List<List<SampleRuns.Move>> runs = Recording.of(task, workers);
    Stream<AbstractionTrial> trials =
        new Product<>(candidates)
            .stream()
                .limit(runs.isEmpty() ? 0 : MOST_TRIALS)
                .takeWhile(abstractions -> !workers.budget().isSpent())
                .map(abstractions -> new AbstractionTrial(task, abstractions));
    return new Simulation(
        task,
        object.abstractions().size() == object.initial().size()
            ? trials
                .filter(it -> it.fits(runs, Integer.MAX_VALUE))
                .min(Comparator.comparingInt(AbstractionTrial::misfits))
            : trials.filter(it -> it.fits(runs, 0)).findFirst());
  }

  /**
   * The linearization points of an operation. An explicit one may be for another thread, so it
   * counts for every operation.
   */
  private List<Span> places(RunningCall call, Map<Step, LinearizationPoint> points) {
    return given.system().steps().stream()
        .filter(step -> !call.changing(Terms.ME).isEmpty())
        .filter(
            step ->
                !CallMarks.effectsOf(step).isEmpty()
                    || points.containsKey(step) && call.scope().covers(step.statement()))
        .map(Step::span)
        .distinct()
        .toList();
  }

  public Task task() {
    return task;
  }

  /** The search that goes with it. */
  public Decider search() {
    return new HistorySearch(given);
  }

  /**
   * A counterexample to induction as it is shown. One to a guessed abstraction says nothing of the
   * program, and is hidden.
   */
  public Optional<Failure> shown(Failure failure) {
    List<Term> broken =
        goals.clauses().stream()
            .filter(it -> it.span().equals(failure.claimSpan()))
            .map(Clause::formula)
            .toList();
    if (broken.isEmpty() || !isWritten) {
      return broken.isEmpty() ? Optional.of(failure) : Optional.empty();
    }
    Evaluator atEnd = new Evaluator(failure.trace().end(), failure.witness());
    Term formula =
        broken.stream()
            .flatMap(it -> Terms.conjuncts(it).stream())
            .filter(
                it ->
                    failure.witness().keySet().containsAll(Terms.parameters(it))
                        && !atEnd.holds(it))
            .findFirst()
            .orElse(broken.get(0));
    String message = failure.message() + ": " + failure.claimSpan().text();
    return Optional.of(
        new Failure(
            failure.statement(),
            failure.statementSpan(),
            failure.claimSpan(),
            message,
            false,
            failure.trace(),
            failure.witness(),
            new Failure.Unwritten(formula)));
  }

  /** A report on the restated task, as one on the given task. */
  public Report judged(Report report) {
    return report.with(report.results().stream().map(this::judged).toList());
  }

  private Result judged(Result result) {
    if (!result.property().equals(Property.of(goals))) {
      boolean leansOnGuess =
          !isWritten
              && result.status() == Status.BLOCKED
              && result.uses().equals(List.of(goals.name()));
      return leansOnGuess ? result.as(Status.UNKNOWN, List.of(), result.reason()) : result;
    } else if (result.method() == Method.SEARCH || result.status() == Status.VACUOUS) {
      return result.as(
          result.status(),
          result.failures().stream().filter(it -> it.history().isPresent()).toList(),
          result.reason());
    }
    List<Failure> failures = result.failures().stream().flatMap(it -> shown(it).stream()).toList();
    Result judged =
        result.failures().isEmpty()
            ? result
            : isWritten
                ? result.as(Status.FAILED, failures, "")
                : result.as(Status.UNKNOWN, failures, excuse(result.failures()));
    return judged.with(linearization);
  }

  private String excuse(List<Failure> failures) {
    if (linearization.abstractions().size() < object.initial().size()) {
      return "No abstraction was found that fits the sample runs. Write one, if each call takes effect at a step that the past decides.";
    }
    List<String> lines =
        failures.stream()
            .map(it -> it.statementSpan().line())
            .distinct()
            .sorted()
            .map(String::valueOf)
            .toList();
    return "With the guessed abstraction, invariants are missing at line "
        + String.join(", ", lines)
        + ". Write it into the source to see the counter-models.";
  }
}
