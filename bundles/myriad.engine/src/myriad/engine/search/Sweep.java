package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import myriad.engine.executor.Machine;
import myriad.engine.executor.StateStore;
import myriad.engine.system.Action;
import myriad.logic.State;

/**
 * Tries all runs breadth first, but for those that a {@linkplain Impact reduction} makes needless.
 */
final class Sweep extends Strategy implements Machine.Listener {
  /**
   * Several sweeps for short runs go on side by side, and each gets this fraction of the memory.
   */
  private static final int SHARES_OF_MEMORY = 16;

  private final StateStore store;
  private final long mostBytes;
  private final List<State> starts = new ArrayList<>();
  private final int[] current;
  private final Supplier<Path> toCurrent = () -> pathTo(this.next - 1);
  private final Supplier<Path> toNewest = () -> pathTo(size() - 1);

  /** The store is also the queue. This is the first state that has not been followed. */
  private int next;

  private int depth;
  private int endOfDepth;
  private int states;

  private Sweep(Space space, Machine machine, List<State> initial, long mostBytes) {
    super(space, machine);
    this.mostBytes = mostBytes;
    this.store = machine.newStore();
    this.current = store.newState();
    for (State state : initial) {
      if (!space.stop().isRequested()
          && machine.encode(state).filter(it -> store.add(it, -1)).isPresent()) {
        starts.add(state);
        violations.checkClaims(new Run(state), state);
      }
    }
    states = store.size();
    endOfDepth = store.size();
  }

  /** A sweep that finds the shortest run against each claim. */
  static Sweep forShortest(Space space, List<State> initial) {
    return new Sweep(
        space,
        space.machine(Impact::isPrivate, impact -> false, true),
        initial,
        Runtime.getRuntime().maxMemory() / SHARES_OF_MEMORY);
  }

  /** A sweep that meets as few states as it can. Growing its store takes as much memory again. */
  static Sweep forFewestStates(Space space, List<State> initial) {
    return new Sweep(
        space,
        space.machine(impact -> false, Impact::goesFirst, true),
        initial,
        Runtime.getRuntime().maxMemory() * 2 / 5);
  }

  /** How many different states it has met in which any thread may move. */
  int states() {
    return states;
  }

  private int size() {
    return store.size();
  }

  /** The length up to which it has tried all runs. */
  int depth() {
    return next == endOfDepth && next < size() ? depth + 1 : depth;
  }

  /** Whether it has followed every state that it met. */
  boolean hasEnded() {
    return next == size() && !machine.hasOverflowed() && !space.stop().isRequested();
  }

  /** Whether it has tried every value in every step and claim so far. */
  boolean isComplete() {
    return !machine.hasLeftOut() && !hasDoubt();
  }

  boolean looksBounded() {
    return store.looksBounded();
  }

  boolean isFull() {
    return store.bytes() + machine.bytes() > mostBytes;
  }

  /** Whether it has tried all runs of at most so many steps. */
  boolean covers(int length) {
    return length <= depth() || hasEnded();
  }

  /** How many more states it must follow to cover a length, if it does not grow any wider. */
  long distanceTo(int length) {
    return (long) (length - depth()) * (size() - next);
  }

  @Override
  boolean hasMore() {
    return next < size() && !isFull();
  }

  @Override
  void advance() {
    if (next == endOfDepth) {
      depth++;
      endOfDepth = size();
    }
    store.read(next++, current);
    spend(1, false);
    machine.expand(current, this);
    replay();
  }

  @Override
  public void moved(int step, int[] after) {
    spend(1, false);
    if (store.add(after, next - 1)) {
      states += Machine.isOpenToAll(after) ? 1 : 0;
      check(step, after, depth + 1, toNewest);
    }
  }

  @Override
  public void faulted(int step, Action.Check check) {
    fault(check, depth + 1, toCurrent);
  }

  private Path pathTo(int last) {
    List<int[]> later = new ArrayList<>();
    int number = last;
    for (; store.parent(number) >= 0; number = store.parent(number)) {
      later.add(store.newState());
      store.read(number, later.get(later.size() - 1));
    }
    Collections.reverse(later);
    return new Path(starts.get(number), later);
  }
}
