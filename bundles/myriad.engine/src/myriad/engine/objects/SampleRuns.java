package myriad.engine.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RandomRun;
import myriad.engine.search.Seeds;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Seeded random runs of a few threads, on which abstractions are tried. */
final class SampleRuns {
  private static final int THREADS = 3;
  private static final int MOST_THREADS = 8;
  private static final int STEPS_PER_STATEMENT = 80;
  private static final int FEWEST_STEPS = 1500;
  private static final int MOST_STEPS = 8000;
  private static final int RUNS = 16;
  private static final List<Integer> BURSTS = List.of(40, 2, 8, 4);

  /** One state of a run, which is decoded only if it is needed. */
  static final class Moment {
    private final Machine machine;
    private final int[] vector;
    private State state;

    private Moment(Machine machine, int[] vector) {
      this.machine = machine;
      this.vector = vector;
    }

    State state() {
      state = state != null ? state : machine.decode(vector);
      return state;
    }
  }

  /** A step of the program that a thread has taken. */
  record Move(Value.Tid thread, Step step, Moment before, Moment after) {}

  private SampleRuns() {}

  /** The global in which the states keep what an operation has last returned. */
  static Variable returned(Specification.Operation operation) {
    return Variable.global("returned#" + operation.procedure(), operation.ghosts().result().sort());
  }

  static List<List<Move>> of(Task task, Workers workers) {
    int threads = Math.min(Math.max(THREADS, task.threads().least()), task.threads().most());
    if (threads > MOST_THREADS) {
      return List.of();
    }
    List<Specification.Operation> operations = task.object().orElseThrow().operations();
    TransitionSystem recording =
        task.system()
            .extended(
                operations.stream().map(SampleRuns::returned).toList(),
                step -> recording(step, operations));
    Seeds seeds = Seeds.of(task.with(recording, List.of()), workers, threads, List.of(), true);
    List<Step> steps = task.system().steps();
    int[] taken = new int[steps.size()];
    int stop = recording.stopLocation();
    Random random = new Random(0);
    RandomRun run =
        new RandomRun(
            seeds.machine(),
            random,
            (thread, step) -> (steps.get(step).target() == stop ? 1e-3 : 1) / (10 + taken[step]),
            check -> {});
    int length = Math.min(Math.max(FEWEST_STEPS, STEPS_PER_STATEMENT * stop), MOST_STEPS) / RUNS;
    List<List<Move>> runs = new ArrayList<>();
    while (runs.size() < RUNS && !seeds.states().isEmpty() && !workers.budget().isSpent()) {
      run.startAt(seeds.states().get(random.nextInt(seeds.states().size())));
      int burst = BURSTS.get(runs.size() % BURSTS.size());
      List<Move> moves = new ArrayList<>();
      while (!run.path().isEmpty()
          && moves.size() < length
          && run.moveInBursts(burst, step -> false)) {
        taken[run.lastStep()]++;
        Moment before =
            moves.isEmpty()
                ? new Moment(seeds.machine(), run.path().get(0))
                : moves.get(moves.size() - 1).after();
        moves.add(
            new Move(
                new Value.Tid(run.lastThread()),
                steps.get(run.lastStep()),
                before,
                new Moment(seeds.machine(), run.here())));
      }
      runs.add(moves);
    }
    runs.removeIf(List::isEmpty);
    return runs;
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
