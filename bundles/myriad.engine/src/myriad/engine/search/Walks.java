package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import myriad.engine.executor.Machine;
import myriad.engine.executor.StateStore;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.logic.State;

/**
 * Seeded random runs, which reach depths that a sweep never would. A deep race needs a few threads
 * to sleep for long at the right places, so most walks change threads only now and then.
 */
final class Walks extends Strategy implements Machine.Listener {
  private static final int MOST_WALKS = 50_000;
  private static final List<Integer> LENGTHS = List.of(80, 160, 320);

  /** How many steps that others can see a thread takes in a row, on average. */
  private static final List<Integer> BURSTS = List.of(2, 4, 8, 16);

  /**
   * Now and then, one thread goes on alone until a state repeats. That lets a counter wrap round.
   */
  private static final int WALKS_PER_SOLO = 16;

  private static final int LONGEST_SOLO = 400_000;
  private static final int LONGEST_PRELUDE = 24;
  private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 16;

  private final List<State> initial;
  private final Random random = new Random(1);
  private final List<int[]> path = new ArrayList<>();
  private final Supplier<Path> soFar =
      () -> new Path(this.start, List.copyOf(path.subList(1, path.size())));
  private int count;
  private int solos;
  private State start;
  private int mover;

  /** Of the moves that the mover has, how many have been seen, and the one that is picked. */
  private int moves;

  private int pickedStep;
  private int[] picked;

  Walks(Space space, List<State> initial) {
    super(space, space.machine(impact -> false, impact -> false, false));
    this.initial = initial;
  }

  int count() {
    return count;
  }

  @Override
  boolean hasMore() {
    return count < MOST_WALKS && machine.bytes() < MOST_BYTES;
  }

  @Override
  void advance() {
    count++;
    Map<Property, Failure> known = new HashMap<>(violations.found());
    start = pick(initial);
    path.clear();
    machine.encode(start).ifPresent(path::add);
    mover = anyThread();
    boolean isSolo = count % WALKS_PER_SOLO == 0;
    walk(isSolo ? random.nextInt(LONGEST_PRELUDE) : pick(LENGTHS), pick(BURSTS));
    if (isSolo && !path.isEmpty()) {
      solo();
    }
    for (Property property : List.copyOf(violations.found().keySet())) {
      Failure failure = violations.found().get(property);
      if (failure != known.get(property) && Shortening.isWorthTrying(failure.trace())) {
        Shortening shortening = new Shortening(space, property, failure.trace());
        violations.replace(property, shortening.shortened());
        spend(shortening.effort(), true);
      }
    }
  }

  private void walk(int length, int burst) {
    for (int move = 0; move < length && !path.isEmpty() && !space.stop().isRequested(); move++) {
      if (stepOfSomeThread()) {
        boolean isPrivate =
            space.impacts().get(space.subject().system().steps().get(pickedStep)).isPrivate();
        mover = isPrivate || random.nextInt(burst) > 0 ? mover : anyThread();
      } else {
        backOut();
      }
    }
  }

  /** A counter that never wraps would make every one of them long, so those get ever fewer. */
  private void solo() {
    int longest = Integer.bitCount(solos + 1) == 1 ? LONGEST_SOLO : 0;
    StateStore seen = machine.newStore();
    mover = anyThread();
    long dear = machine.evaluations() + LONGEST_SOLO / 100;
    while (path.size() < longest
        && machine.evaluations() < dear
        && !space.stop().isRequested()
        && seen.add(here(), -1)) {
      if (!stepOfMover()) {
        return;
      }
    }
    solos += path.size() >= longest || machine.evaluations() >= dear ? 1 : 0;
  }

  /** Takes back a few steps, since one bad choice should not end a long walk. */
  private void backOut() {
    do {
      path.remove(path.size() - 1);
    } while (!path.isEmpty() && random.nextBoolean());
    mover = anyThread();
  }

  private int[] here() {
    return path.get(path.size() - 1);
  }

  /** Moves the current thread, or else the next that can move, and says whether one could. */
  private boolean stepOfSomeThread() {
    int threads = space.subject().threads();
    for (int tried = 0; tried < threads; tried++) {
      if (stepOfMover()) {
        return true;
      }
      mover = mover % threads + 1;
    }
    return false;
  }

  private boolean stepOfMover() {
    moves = 0;
    machine.expand(here(), mover, this);
    spend(2 + moves, false);
    if (moves > 0) {
      path.add(picked);
      check(pickedStep, picked, path.size() - 1, soFar);
    }
    replay();
    return moves > 0;
  }

  @Override
  public void moved(int step, int[] after) {
    if (random.nextInt(++moves) == 0) {
      pickedStep = step;
      picked = after.clone();
    }
  }

  @Override
  public void faulted(int step, Action.Check check) {
    fault(check, path.size(), soFar);
  }

  private int anyThread() {
    return 1 + random.nextInt(space.subject().threads());
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
