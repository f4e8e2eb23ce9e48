package myriad.engine.objects;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Sample runs whose states tell what the operations have returned. */
final class Recording {
  private static final int THREADS = 3;

  private Recording() {}

  /** The global in which the states keep what an operation has last returned. */
  static Variable returned(Specification.Operation operation) {
    return Variable.global("returned#" + operation.procedure(), operation.ghosts().result().sort());
  }

  /** Their moves have the task's own steps. */
  static List<List<SampleRuns.Move>> of(Task task, Workers workers) {
    List<Specification.Operation> operations = task.object().orElseThrow().operations();
    TransitionSystem recording =
        task.system()
            .extended(
                operations.stream().map(Recording::returned).toList(),
                step -> recording(step, operations));
    Map<Step, Step> own = new IdentityHashMap<>();
    IntStream.range(0, recording.steps().size())
        .forEach(it -> own.put(recording.steps().get(it), task.system().steps().get(it)));
    return SampleRuns.of(task.with(recording, List.of()), workers, THREADS, List.of(), false)
        .stream()
        .flatMap(samples -> samples.runs().stream())
        .map(
            run ->
                run.stream()
                    .map(
                        it ->
                            new SampleRuns.Move(
                                it.thread(), own.get(it.step()), it.before(), it.after()))
                    .toList())
        .toList();
  }

  private static Step recording(Step step, List<Specification.Operation> operations) {
    List<Action> keeping = new ArrayList<>();
    for (Specification.Operation operation : operations) {
      CallMarks.resultOf(step, operation.procedure())
          .ifPresent(
              result -> keeping.add(new Action.Assign(Terms.own(returned(operation)), result)));
    }
    return step.between(List.of(), keeping);
  }
}
