package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RandomRun;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.logic.State;

/**
 * Seeded random walks, which reach depths that breadth-first search never would. A deep race needs
 * a few threads to be preempted for long at the right places, so most walks have few context
 * switches.
 */
final class RandomWalks extends Strategy {
  private static final int MOST_WALKS = 50_000;

  /**
   * Now and then, one thread goes on alone until a state repeats. That lets a counter wrap round.
   */
  private static final int WALKS_PER_SOLO = 16;

  private static final int LONGEST_SOLO = 400_000;
  private static final int LONGEST_PRELUDE = 24;

  /**
   * The scheduling policy of walks: their lengths, the moves between context switches, and the
   * weights of steps.
   *
   * @param isCoarse whether a move goes on up to the next write. Then thread 1 soon gives way.
   */
  private record WalkSettings(
      List<Integer> lengths, List<Integer> bursts, RandomRun.Weights weights, boolean isCoarse) {}

  private final WalkSettings settings;
  private final List<State> initial;

  private final long mostBytes;
  private final Random random;
  private final ClaimChecks checks;
  private final RandomRun run;
  private final IntPredicate isPrivate;
  private final List<Action.Check> failed = new ArrayList<>();
  private int count;
  private int solos;
  private State start;

  private RandomWalks(
      SearchSpace space,
      Machine machine,
      WalkSettings settings,
      List<State> initial,
      long seed,
      long mostBytes) {
    super(space, machine);
    this.settings = settings;
    this.initial = initial;

    this.mostBytes = mostBytes;
    this.random = new Random(1 + seed);
    this.checks = new ClaimChecks(space, machine);
    this.run = new RandomRun(machine, random, settings.weights, failed::add);
    this.isPrivate = space.privateSteps()::get;
  }

  /** Walks that may change threads after any step. */
  static RandomWalks fine(SearchSpace space, List<State> initial, int round, long mostBytes) {
    WalkSettings settings =
        new WalkSettings(
            List.of(80 << round, 160 << round, 320 << round),
            List.of(2, 4, 8, 16),
            (thread, step) -> 1,
            false);
    return new RandomWalks(
        space,
        space.machine(step -> false, step -> false, false),
        settings,
        initial,
        round,
        mostBytes);
  }

  /**
   * Short walks that change threads only before a write. So one thread often gets through whole
   * calls between another's check and its update. A call with an argument counts for less with each
   * value, or a collection would only grow.
   */
  static RandomWalks betweenWrites(
      SearchSpace space, List<State> initial, long seed, long mostBytes) {
    double[] weights =
        space.instance().system().steps().stream()
            .mapToDouble(
                it -> it.actions().stream().anyMatch(Action.Choose.class::isInstance) ? 1.0 / 3 : 1)
            .toArray();
    WalkSettings settings =
        new WalkSettings(
            List.of(40, 60), List.of(6, 12, 24), (thread, step) -> weights[step], true);
    return new RandomWalks(
        space,
        space.machine(step -> false, space.readingSteps()::contains, false),
        settings,
        initial,
        seed,
        mostBytes);
  }

  int count() {
    return count;
  }

  @Override
  boolean hasMore() {
    return count < MOST_WALKS && machine.bytes() < mostBytes;
  }

  @Override
  long steps() {
    return run.steps() + checks.checks();
  }

  @Override
  void advance() {
    count++;
    Map<Property, Failure> known = new HashMap<>(violations.found());
    start = pick(initial);
    run.startAt(start);
    boolean isSolo = !settings.isCoarse && count % WALKS_PER_SOLO == 0;
    walk(isSolo ? random.nextInt(LONGEST_PRELUDE) : pick(settings.lengths), pick(settings.bursts));
    if (isSolo && !run.path().isEmpty()) {
      solo();
    }
    for (Property property : List.copyOf(violations.found().keySet())) {
      Failure failure = violations.found().get(property);
      if (failure != known.get(property) && Shortening.isWorthTrying(failure.trace())) {
        Shortening shortening = new Shortening(space, property, failure.trace());
        violations.replace(property, shortening.shortened());
        spend(shortening.effort());
      }
    }
  }

  private void walk(int length, int burst) {
    for (int move = 0; move < length && !run.path().isEmpty() && !isStopped(); move++) {
      if (!judge(run.moveInBursts(settings.isCoarse && run.mover() == 1 ? 2 : burst, isPrivate))) {
        // One bad choice should not end a long walk.
        run.backOut();
      }
    }
  }

  /**
   * Runs one thread alone. A counter that never wraps would make every such run long, so long ones
   * get ever rarer.
   */
  private void solo() {
    int longest = Integer.bitCount(solos + 1) == 1 ? LONGEST_SOLO : 0;
    StateStore seen = machine.newStore();
    run.changeThread();
    long dear = machine.evaluations() + LONGEST_SOLO / 100;
    for (int length = 0;
        run.path().size() < longest
            && machine.evaluations() < dear
            && !isStopped()
            && seen.add(run.here(), -1) == length;
        length++) {
      if (!judge(run.move())) {
        return;
      }
    }
    solos += run.path().size() >= longest || machine.evaluations() >= dear ? 1 : 0;
  }

  /** Replays any violation that the last attempted move has met, and returns {@code moved}. */
  private boolean judge(boolean moved) {
    int before = run.path().size() - (moved ? 1 : 0);
    for (int i = 0; i < failed.size(); i++) {
      replay(failed.get(i), before, () -> upTo(before));
    }
    failed.clear();
    if (moved && checks.sees(run.lastStep())) {
      for (FiniteInstance.Claim claim :
          checks.falseAfter(run.lastStep(), run.here(), it -> wants(it, before))) {
        replay(claim, before, () -> upTo(before + 1));
      }
    }
    return moved;
  }

  private RealRun upTo(int states) {
    return RealRun.along(machine, start, run.path().subList(0, states));
  }

  private boolean isStopped() {
    return space.stop().isRequested();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
