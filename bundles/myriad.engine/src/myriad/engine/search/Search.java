package myriad.engine.search;

import java.util.Optional;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.result.Report;
import myriad.engine.task.Method;
import myriad.engine.task.Task;

/** An explicit-state search. It takes any task, and goes on after a violation. */
public interface Search extends Decider {
  @Override
  default Method method() {
    return Method.SEARCH;
  }

  @Override
  default Optional<Objection> objection(Task task) {
    return Optional.empty();
  }

  @Override
  default Report decide(MethodContext context) {
    return decide(context, () -> {});
  }

  @Override
  Report decide(MethodContext context, Runnable onViolation);
}
