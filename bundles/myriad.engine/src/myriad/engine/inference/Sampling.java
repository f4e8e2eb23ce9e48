package myriad.engine.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import myriad.engine.executor.RandomRun;
import myriad.engine.search.Seeds;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;

/** Random runs of a few threads. They are seeded, so a program always gets the same samples. */
final class Sampling {
  private static final int STATES_PER_PAIR_OF_LOCATIONS = 12;
  private static final int FEWEST_STATES = 1500;
  private static final int MOST_STATES = 30_000;

  /** How long a walk is, as a multiple of the length of the program. */
  private static final int ROUNDS = 6;

  /** Makes free integers start at these values too. Near zero, too much holds by chance. */
  private static final Term ROOMY = Terms.less(Terms.number(4), Terms.number(20));

  private final SampleIndex samples = new SampleIndex();
  private final TransitionSystem system;
  private final Seeds seeds;
  private final Random random = new Random(0);
  private final RandomRun run;
  private double[] speeds = {};

  private Sampling(TransitionSystem system, Seeds seeds) {
    this.system = system;
    this.seeds = seeds;
    this.run = new RandomRun(seeds.machine(), random, this::weight, check -> {});
  }

  /** States that real runs reach. There are fewer if the time runs out. */
  static SampleIndex sample(Task task, Workers workers, List<Term> goals, Budget budget) {
    int count = Math.min(Math.max(3, task.threads().least()), task.threads().most());
    List<Term> observed = new ArrayList<>(goals);
    observed.add(ROOMY);
    Sampling sampling =
        new Sampling(task.system(), Seeds.of(task, workers, count, observed, false));
    long locations = task.system().stopLocation();
    long wanted = FEWEST_STATES + STATES_PER_PAIR_OF_LOCATIONS * locations * locations;
    for (int walks = 0;
        walks < MOST_STATES
            && !sampling.seeds.states().isEmpty()
            && sampling.samples.seen(List.of()) < Math.min(wanted, MOST_STATES)
            && !budget.isSpent();
        walks++) {
      sampling.walk();
    }
    return sampling.samples;
  }

  private void walk() {
    run.startAt(seeds.states().get(random.nextInt(seeds.states().size())));
    List<Value.Tid> threads =
        IntStream.rangeClosed(1, seeds.machine().threads()).mapToObj(Value.Tid::new).toList();
    int locations = system.stopLocation();
    boolean goesOn = !run.path().isEmpty();
    for (int step = 0; goesOn && step < ROUNDS * Math.max(locations, 10); step++) {
      samples.add(seeds.machine().decode(run.here()), threads);
      if (step % locations == 0) {
        // A slow thread holds on to stale values while the others go round.
        speeds = random.ints(threads.size(), 0, 3).mapToDouble(it -> Math.pow(5, it)).toArray();
      }
      goesOn = run.moveAny();
    }
  }

  /** A move is more likely if its thread is fast, or its target has seldom been seen. */
  private double weight(int thread, int step) {
    return speeds[thread - 1] / (1 + samples.seen(List.of(system.steps().get(step).target())));
  }
}
