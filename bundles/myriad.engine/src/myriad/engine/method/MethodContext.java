package myriad.engine.method;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.smt.encoding.Levels;

/**
 * What a method is given: the task, the results so far, and the options, executor and budget.
 *
 * @param soFar a result for each safety property
 */
public record MethodContext(
    Task task, Report soFar, Options options, Executor executor, Budget budget) {
  private static final int TURNS_OF_A_BUDGET = 24;
  private static final Duration SHORTEST_TURN = Duration.ofSeconds(5);

  /** The safety properties that a run could still show to be false. */
  public List<Property> open() {
    return soFar.results().stream().filter(MethodContext::isOpen).map(Result::property).toList();
  }

  /** The invariants among the open properties. */
  public List<Invariant> openInvariants() {
    List<Property> open = open();
    return task.invariants().stream().filter(each -> open.contains(Property.of(each))).toList();
  }

  /** Whether a report proves all that is open. */
  public boolean isSettledBy(Report report) {
    return report.results().stream()
        .filter(it -> it.status() == Status.PROVED)
        .map(Result::property)
        .toList()
        .containsAll(open());
  }

  /** New solvers, which stop when the budget is spent. */
  public Workers workers() {
    return new Workers(executor, options, Levels.of(task.terms()), budget);
  }

  /** Whether one method was asked for by name, and so has the whole budget. */
  public boolean isAlone() {
    return !options.methods().containsAll(List.of(Method.INDUCTION, Method.SEARCH));
  }

  /** Beside a proof graph, a method looks for another proof only if it was asked for by name. */
  public boolean mayInventProof() {
    return isAlone() || !task.plan().hasGraph();
  }

  /** A method's time slice: how long it may go on without progress. */
  public Duration turn() {
    Duration share = options.budget().dividedBy(TURNS_OF_A_BUDGET);
    return isAlone() ? options.budget() : Collections.max(List.of(share, SHORTEST_TURN));
  }

  public MethodContext with(Report known) {
    return new MethodContext(task, known, options, executor, budget);
  }

  /** The same without one of the task's invariants. */
  public MethodContext without(Invariant claim) {
    Property property = Property.of(claim);
    return new MethodContext(
        task.without(claim.name()),
        soFar.with(soFar.results().stream().filter(it -> !it.property().equals(property)).toList()),
        options,
        executor,
        budget);
  }

  public MethodContext within(Budget part) {
    return new MethodContext(task, soFar, options, executor, part);
  }

  private static boolean isOpen(Result result) {
    return result.status() != Status.PROVED
        && result.status() != Status.VACUOUS
        && result.status() != Status.VIOLATED
        && result.property().kind() != Property.Kind.INITIAL_STATE
        && result.property().kind() != Property.Kind.AXIOM;
  }
}
