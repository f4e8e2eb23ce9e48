package myriad.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.method.Assignment;
import myriad.engine.method.Decider;
import myriad.engine.method.Objection;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.State;

/** The search for violations, as one of the methods of a run. It proves nothing. */
public final class BugHunt implements Decider {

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
    Task task = assignment.task();
    Budget budget = assignment.budget().part(assignment.options().searchBudget());
    try (Workers workers = assignment.within(budget).workers()) {
      SearchResult found =
          ViolationSearch.find(
              task,
              assignment.open()::contains,
              count -> seeds(task, workers, count),
              new Crew(assignment.executor(), assignment.options().jobs()),
              budget.cancellation(),
              onViolation);
      List<Result> results = new ArrayList<>();
      found
          .violations()
          .forEach(
              (property, run) ->
                  results.add(
                      new Result(
                          property, Status.VIOLATED, Method.SEARCH, List.of(), List.of(run), "")));
      return new Report(results, List.of(), List.of(found.extent()));
    }
  }

  static List<State> seeds(Task task, Workers workers, int threads) {
    return workers
        .ask(task.threads(), bench -> InitialStates.samples(bench, task.system(), threads))
        .orElse(List.of());
  }
}
