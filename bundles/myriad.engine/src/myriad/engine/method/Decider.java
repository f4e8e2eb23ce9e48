package myriad.engine.method;

import java.util.Optional;
import myriad.engine.result.Report;
import myriad.engine.task.Method;
import myriad.engine.task.Task;

/** A verification method for the properties that induction has left open. It is stateless. */
public interface Decider {

  Method method();

  /** Why it declines a task, if it does. This is quick, and needs no solver. */
  Optional<Objection> objection(Task task);

  /**
   * Gives results for some of the open properties of a task that it does not decline. It returns
   * soon after the budget is spent.
   */
  Report decide(MethodContext context);

  /** The same. A method that goes on after a violation tells of it at once. */
  default Report decide(MethodContext context, Runnable onViolation) {
    return decide(context);
  }
}
