package myriad.mutation;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.result.History;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.soundness.EveryOrder;

/** Runs a program with an object at random, and tries every order of the calls that it makes. */
final class RandomHistories {
  private static final int MOST_CALLS = 8;

  private final Specification object;
  private final List<History.Call> calls = new ArrayList<>();
  private int steps;

  RandomHistories(Specification object) {
    this.object = object;
  }

  /** The same task, whose states keep what each operation has last returned. */
  static Task recording(Task task) {
    List<Specification.Operation> operations =
        task.object().map(Specification::operations).orElse(List.of());
    TransitionSystem system =
        task.system()
            .extended(
                operations.stream().map(RandomHistories::returned).toList(),
                step -> {
                  List<Action> keeping = new ArrayList<>();
                  for (Specification.Operation operation : operations) {
                    CallMarks.resultOf(step, operation.procedure())
                        .ifPresent(
                            it ->
                                keeping.add(new Action.Assign(Terms.own(returned(operation)), it)));
                  }
                  return step.between(List.of(), keeping);
                });
    return operations.isEmpty() ? task : task.with(system, task.withoutObject().invariants());
  }

  private static Variable returned(Specification.Operation operation) {
    return Variable.global("last#" + operation.procedure(), operation.ghosts().result().sort());
  }

  /** Hears of the next step of one run, and tells whether that makes its history wrong. */
  boolean isBrokenBy(Step step, Value.Tid thread, State after) {
    steps++;
    for (Specification.Operation operation : object.operations()) {
      if (CallMarks.calls(step, operation.procedure())) {
        List<Value> arguments =
            operation.arguments().stream().map(it -> after.local(it, thread)).toList();
        calls.add(new History.Call(thread, operation, arguments, steps, 0, null));
      }
      if (CallMarks.resultOf(step, operation.procedure()).isPresent()
          && calls.size() <= MOST_CALLS) {
        Value result = after.globals().get(returned(operation));
        calls.replaceAll(
            it ->
                it.thread().equals(thread) && !it.hasReturned() ? it.returning(steps, result) : it);
        return !new EveryOrder(object, after.universe()).explains(calls);
      }
    }
    return false;
  }
}
