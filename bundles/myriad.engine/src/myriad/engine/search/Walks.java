package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import myriad.engine.executor.RandomRun;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.logic.State;

/**
 * Seeded random runs, which reach depths that a sweep never would. A deep race needs a few threads
 * to sleep for long at the right places, so most walks change threads only now and then.
 */
final class Walks extends Strategy {
  private static final int MOST_WALKS = 50_000;
  private static final List<Integer> LENGTHS = List.of(80, 160, 320);
  private static final List<Integer> BURSTS = List.of(2, 4, 8, 16);

  /**
   * Now and then, one thread goes on alone until a state repeats. That lets a counter wrap round.
   */
  private static final int WALKS_PER_SOLO = 16;

  private static final int LONGEST_SOLO = 400_000;
  private static final int LONGEST_PRELUDE = 24;

  private final List<State> initial;
  private final int stretch;
  private final long mostBytes;
  private final Random random;
  private final Watches watches;
  private final RandomRun run;
  private final IntPredicate isPrivate;
  private final List<Action.Check> failed = new ArrayList<>();
  private int count;
  private int solos;
  private State start;

  Walks(Space space, List<State> initial, int round, long mostBytes) {
    super(space, space.machine(step -> false, step -> false, false));
    this.initial = initial;
    this.stretch = 1 << round;
    this.mostBytes = mostBytes;
    this.random = new Random(1 + round);
    this.watches = new Watches(space, machine);
    this.run = new RandomRun(machine, random, (thread, step) -> 1, failed::add);
    this.isPrivate = space.privateSteps()::get;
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
    return run.steps() + watches.checks();
  }

  @Override
  void advance() {
    count++;
    Map<Property, Failure> known = new HashMap<>(violations.found());
    start = pick(initial);
    run.startAt(start);
    boolean isSolo = count % WALKS_PER_SOLO == 0;
    walk(isSolo ? random.nextInt(LONGEST_PRELUDE) : stretch * pick(LENGTHS), pick(BURSTS));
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
      if (!judge(run.moveInBursts(burst, isPrivate))) {
        // One bad choice should not end a long walk.
        run.backOut();
      }
    }
  }

  /** A counter that never wraps would make every one of them long, so those get ever fewer. */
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

  /** Looks at what the last try to move has met, and passes on whether it has moved. */
  private boolean judge(boolean moved) {
    int before = run.path().size() - (moved ? 1 : 0);
    for (int i = 0; i < failed.size(); i++) {
      replay(failed.get(i), before, () -> upTo(before));
    }
    failed.clear();
    if (moved && watches.sees(run.lastStep())) {
      for (Subject.Claim claim :
          watches.falseAfter(run.lastStep(), run.here(), it -> wants(it, before))) {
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
