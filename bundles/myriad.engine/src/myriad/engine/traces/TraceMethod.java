package myriad.engine.traces;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.FiniteInstance;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;

/**
 * Trace abstraction (Narayan, Sharma, Guha and Arun-Kumar, "From Traces To Proofs"), as a proof
 * method. It decides all open properties together.
 */
public final class TraceMethod implements Decider {
  /** A refinement shows no progress before it ends, so it gets this many turns at once. */
  private static final int TURNS = 2;

  @Override
  public Method method() {
    return Method.TRACES;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    return TraceLimits.objection(task);
  }

  @Override
  public Report decide(MethodContext context) {
    Task task = context.task();
    boolean alone = context.isAlone();
    Budget budget = context.budget().part(context.turn().multipliedBy(TURNS));
    FiniteInstance subject =
        new FiniteInstance(
            task.system(), context.openInvariants(), task.threads(), task.threads().most());
    List<Property> open =
        context.open().stream().filter(each -> each.threads().equals(task.threads())).toList();
    try (Workers workers = context.within(budget).workers()) {
      Ending ending =
          workers
              .ask(task.threads(), smt -> TraceRefinement.decide(smt, subject, Set.copyOf(open)))
              .orElseGet(() -> new Ending.Undecided(alone ? budget.excuse() : outOfShare()));
      return report(ending, open, alone);
    }
  }

  private static String outOfShare() {
    return "No proof from traces was found in its share of the time. --method traces gives it all.";
  }

  private static Report report(Ending ending, List<Property> open, boolean alone) {
    List<Result> results = open.stream().map(property -> result(property, ending)).toList();
    return new Report(
        results,
        List.of(),
        !alone && ending instanceof Ending.Undecided undecided
            ? List.of(undecided.reason())
            : List.of());
  }

  private static Result result(Property property, Ending ending) {
    if (ending instanceof Ending.Proved proved) {
      return result(property, Status.PROVED, List.of(), "").with(proved.proofs().get(property));
    }
    if (ending instanceof Ending.Violated violated) {
      return violated.runs().containsKey(property)
          ? result(property, Status.VIOLATED, List.of(violated.runs().get(property)), "")
          : result(property, Status.UNKNOWN, List.of(), "The method stops at the first violation.");
    }
    return result(property, Status.UNKNOWN, List.of(), ((Ending.Undecided) ending).reason());
  }

  private static Result result(Property property, Status status, List<Failure> runs, String why) {
    return new Result(property, status, Method.TRACES, List.of(), runs, why);
  }
}
