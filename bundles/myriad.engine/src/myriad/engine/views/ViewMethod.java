package myriad.engine.views;

import java.util.List;
import java.util.Optional;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;

/** View abstraction as a proof method. */
public final class ViewMethod implements Decider {

  @Override
  public Method method() {
    return Method.VIEWS;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return ViewLimits.objection(task);
  }

  @Override
  public Report decide(MethodContext context) {
    Options options = context.options();
    boolean alone = context.isAlone();
    Budget budget = context.budget().part(context.turn());
    ViewResources resources = new ViewResources(budget, context.executor(), options.jobs());
    List<Property> open = context.open().stream().filter(Property::counts).toList();
    List<Result> results = CutOffSearch.decide(context.task(), open, resources);
    List<String> notes =
        results.stream()
            .filter(result -> !alone && result.status() == Status.UNKNOWN)
            .map(result -> "Views found no proof. " + result.reason() + advice(result))
            .distinct()
            .toList();
    return new Report(results, List.of(), notes);
  }

  private static String advice(Result result) {
    return result.reason().startsWith(BeyondViewsException.TIME_IS_UP)
        ? " --method views gives them all the time."
        : " Write the missing invariants, or try a fixed number with --threads.";
  }
}
