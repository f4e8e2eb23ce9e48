package myriad.engine.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.Search;
import myriad.engine.search.SearchMethod;
import myriad.engine.search.Seeding;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;

/**
 * The explicit-state search for a non-linearizable history. It runs the program with a {@link
 * Monitor} and without the ghosts of the proof, which would only keep states apart.
 *
 * @param given the task as it was before those were added
 */
record HistorySearch(Task given) implements Search {
  /** The invariants that name those ghosts get this fraction of a turn afterwards. */
  private static final int SHARES = 5;

  @Override
  public Report decide(MethodContext context, Runnable onViolation) {
    Specification object = given.object().orElseThrow();
    List<Property> ofGhosts =
        given.invariants().stream().filter(object::isNamedIn).map(Property::of).toList();
    Monitor monitor = new Monitor(given);
    MethodContext monitored = about(context, monitor.monitored(), it -> !ofGhosts.contains(it));
    Report found =
        monitored.open().isEmpty()
            ? new Report(List.of(), List.of(), List.of())
            : new SearchMethod(new Seeding(given, monitor::started)).decide(monitored, onViolation);
    List<Result> results = new ArrayList<>();
    for (Result result : found.results()) {
      results.add(
          result.as(
              result.status(),
              result.failures().stream().map(monitor::shown).toList(),
              result.reason()));
    }
    MethodContext ghostly = about(context, context.task(), ofGhosts::contains);
    if (!found.has(Status.VIOLATED) && !ghostly.open().isEmpty()) {
      Budget share = context.budget().part(context.options().searchBudget().dividedBy(SHARES));
      results.addAll(
          new SearchMethod(new Seeding(ghostly.task()))
              .decide(ghostly.within(share), onViolation)
              .results());
    }
    return found.with(results);
  }

  private static MethodContext about(
      MethodContext context, Task task, Predicate<Property> isWanted) {
    Report soFar = context.soFar();
    return new MethodContext(
        task,
        soFar.with(soFar.results().stream().filter(it -> isWanted.test(it.property())).toList()),
        context.options(),
        context.executor(),
        context.budget());
  }
}
