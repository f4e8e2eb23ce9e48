package myriad.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.system.Action;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.views.ViewMethod;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * Tries view abstraction on a finite-state program before induction reports counterexamples to
 * induction. The invariants of a protocol are seldom inductive, so those would be false alarms.
 */
final class HeadStart {
  private static final Duration LONGEST = Duration.ofSeconds(1);

  private HeadStart() {}

  /** Whether it is worth a try. Most programs are turned away by the sorts of their variables. */
  static boolean suits(Task task, Options options) {
    for (Variable variable : task.system().variables()) {
      if (!isFinite(variable) && !(variable.sort() == Sort.INT && !calculates(task))) {
        return false;
      }
    }
    return options.methods().containsAll(List.of(Method.INDUCTION, Method.VIEWS))
        && !task.plan().hasGraph()
        && task.object().isEmpty()
        && !task.system().isNet()
        && new ViewMethod().objection(task).isEmpty();
  }

  private static boolean isFinite(Variable variable) {
    return Set.of(Sort.BOOL, Sort.MARK, Sort.TID, Sort.LOCK).contains(variable.sort())
        || variable.range().isPresent()
        || variable.equals(Variable.HEAP)
        || variable.equals(Variable.LOCATION)
        || variable.equals(Processes.LETTER);
  }

  /** Whether a step computes a number. */
  private static boolean calculates(Task task) {
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Assign assign
            && assign.value() instanceof Term.Apply apply
            && apply.sort() == Sort.INT) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * A report in which view abstraction proves every open property, if it does so within a second.
   */
  static Optional<Report> report(MethodContext context) {
    Report found = new ViewMethod().decide(context.within(context.budget().part(LONGEST)));
    List<Result> results = new ArrayList<>(context.soFar().results());
    for (Result result : found.results()) {
      if (result.status() != Status.PROVED) {
        return Optional.empty();
      }
      results.replaceAll(old -> old.property().equals(result.property()) ? result : old);
    }
    Report report = context.soFar().with(results);
    return report.verdict() == Verdict.PROVED ? Optional.of(report) : Optional.empty();
  }
}
