package myriad.engine.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RandomRun;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Seeded random runs of a few threads, on which candidate invariants and abstractions are tested.
 */
public final class SampleRuns {
  private static final int MOST_THREADS = 8;
  private static final int STEPS_PER_STATEMENT = 80;
  private static final int FEWEST_STEPS = 1500;
  private static final int MOST_STEPS = 8000;
  private static final Action NEVER = new Action.Require(Terms.not(Terms.TRUE));
  private static final int RUNS = 16;
  private static final int MOST_PICKED_FROM = 1000;
  private static final int SHORT_LENGTH = 100;

  /** A step is rare until the runs have taken it so often. */
  private static final int OFTEN = 4;

  private static final List<Integer> BURSTS = List.of(40, 2, 8, 4);

  /** One state of a run, which is decoded only if it is needed. */
  public static final class RunState {
    private final Machine machine;
    private final int[] vector;
    private State state;

    private RunState(Machine machine, int[] vector) {
      this.machine = machine;
      this.vector = vector;
    }

    public State state() {
      state = state != null ? state : machine.decode(vector);
      return state;
    }

    public int location(Value.Tid thread) {
      return machine.location(vector, thread.index());
    }
  }

  /** A step of the program that a thread has taken. */
  public record Move(Value.Tid thread, Step step, RunState before, RunState after) {}

  private final Machine machine;
  private final List<List<Move>> runs = new ArrayList<>();
  private final Map<List<?>, Predicate<int[]>> compiled = new HashMap<>();

  private SampleRuns(Machine machine) {
    this.machine = machine;
  }

  /**
   * Runs of as nearly so many threads as a task allows. There are none if those are too many.
   *
   * @param observed formulas whose variables and integers are worth varying
   * @param isThorough whether there are more, and some that are picked for their rare steps
   */
  public static Optional<SampleRuns> of(
      Task task, Workers workers, int wanted, List<Term> observed, boolean isThorough) {
    int least = Math.max(task.threads().least(), task.system().threadSetup().shortestRow());
    int threads = Math.min(Math.max(wanted, least), task.threads().most());
    if (threads > MOST_THREADS) {
      return Optional.empty();
    }
    Seeds seeds = Seeds.of(task, workers, threads, observed, true);
    SampleRuns samples = new SampleRuns(seeds.machine());
    int kept = isThorough ? 2 * RUNS : RUNS;
    samples.draw(
        task.system(),
        seeds.states(),
        kept,
        isThorough ? kept + MOST_PICKED_FROM : kept,
        workers.budget());
    return Optional.of(samples).filter(it -> !it.runs.isEmpty());
  }

  /** Keeps the first so many runs, and of the others those that have a rare step. */
  private void draw(
      TransitionSystem system, List<State> starts, int kept, int tried, Budget budget) {
    List<Step> steps = system.steps();
    int[] taken = new int[steps.size()];
    int stop = system.stopLocation();
    Random random = new Random(0);
    RandomRun run =
        new RandomRun(
            machine,
            random,
            (thread, step) -> (steps.get(step).target() == stop ? 1e-3 : 1) / (10 + taken[step]),
            check -> {});
    int length = Math.min(Math.max(FEWEST_STEPS, STEPS_PER_STATEMENT * stop), MOST_STEPS) / RUNS;

    BitSet rare = worthSeeing(system);
    for (int number = 0;
        number < (rare.isEmpty() ? kept : tried) && !starts.isEmpty() && !budget.isSpent();
        number++) {
      run.startAt(starts.get(random.nextInt(starts.size())));
      int burst = BURSTS.get(number % BURSTS.size());
      boolean isKept = number < kept;
      List<Move> moves = new ArrayList<>();
      while (!run.path().isEmpty()
          && moves.size() < (number < kept ? length : SHORT_LENGTH)
          && run.moveInBursts(burst, step -> false)) {
        isKept |= rare.get(run.lastStep());
        if (++taken[run.lastStep()] == OFTEN) {
          rare.clear(run.lastStep());
        }
        RunState before =
            moves.isEmpty()
                ? new RunState(machine, run.path().get(0))
                : moves.get(moves.size() - 1).after();
        moves.add(
            new Move(
                new Value.Tid(run.lastThread()),
                steps.get(run.lastStep()),
                before,
                new RunState(machine, run.here())));
      }
      if (isKept && !moves.isEmpty()) {
        runs.add(moves);
      }
    }
  }

  private static BitSet worthSeeing(TransitionSystem system) {
    BitSet steps = new BitSet();
    for (int index = 0; index < system.steps().size(); index++) {
      Step step = system.steps().get(index);
      steps.set(index, step.target() != system.stopLocation() && !step.actions().contains(NEVER));
    }
    return steps;
  }

  /** None is empty. */
  public List<List<Move>> runs() {
    return runs;
  }

  public Stream<Move> moves() {
    return runs.stream().flatMap(List::stream);
  }

  public Stream<RunState> states() {
    return runs.stream()
        .flatMap(
            run -> Stream.concat(Stream.of(run.get(0).before()), run.stream().map(Move::after)));
  }

  public List<Value.Tid> threads() {
    return IntStream.rangeClosed(1, machine.threads()).mapToObj(Value.Tid::new).toList();
  }

  /** Whether a formula holds for some given values, and for those tried for its other variables. */
  public Predicate<RunState> test(Term formula, Map<Variable, Value> given) {
    Predicate<int[]> test =
        compiled.computeIfAbsent(
            List.of(formula, given), key -> machine.formulas().compile(formula, given));
    return moment -> test.test(moment.vector);
  }

  /** The same for a formula about {@link Variable#ME}. */
  public BiPredicate<RunState, Value.Tid> testOfThreads(Term formula) {
    List<Predicate<RunState>> tests =
        threads().stream().map(it -> test(formula, Map.of(Variable.ME, it))).toList();
    return (moment, thread) -> tests.get(thread.index() - 1).test(moment);
  }

  public boolean alwaysHolds(Term formula) {
    return states().allMatch(test(formula, Map.of()));
  }
}
