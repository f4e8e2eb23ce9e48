package myriad.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import myriad.engine.executor.Expansion;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.logic.State;

/**
 * Breadth-first search with {@linkplain Impact partial-order reduction} and symmetry reduction. It
 * expands a batch of states at a time, which its workers share.
 */
final class Sweep extends Strategy {
  /** A worker expands so many states at a time, or few if several searches run side by side. */
  private static final int LARGE_SHARE = 4096;

  private static final int SMALL_SHARE = 32;

  /** For fewer states than these, waking another worker takes longer than expanding them. */
  private static final int LEAST_SHARE = 256;

  /** A claim that is false in a stored state. */
  private record FalseClaim(FiniteInstance.Claim claim, int number) {}

  private final class Worker implements Expansion.Inspector, Predicate<FiniteInstance.Claim> {
    private final Machine own;
    private final Expansion expansion;
    private final ClaimChecks checks;
    private final List<FalseClaim> sightings = new ArrayList<>();

    Worker(Machine own) {
      this.own = own;
      this.expansion = new Expansion(own, store);
      this.checks = new ClaimChecks(space, own);
    }

    void inspect() {
      sightings.clear();
      expansion.inspect(checks::sees, this);
    }

    @Override
    public void reached(int number, int step, int[] state) {
      List<FiniteInstance.Claim> fallen = checks.falseAfter(step, state, this);
      for (int i = 0; i < fallen.size(); i++) {
        sightings.add(new FalseClaim(fallen.get(i), number));
      }
    }

    @Override
    public boolean test(FiniteInstance.Claim claim) {
      return wants(claim, depth + 1)
          && (sightings.isEmpty() || sightings.stream().noneMatch(it -> it.claim == claim));
    }
  }

  private final StateStore store;
  private final SearchThreads searchThreads;
  private final int share;
  private final long mostBytes;
  private final List<State> starts = new ArrayList<>();
  private final List<Worker> workers = new ArrayList<>();

  /** The store is also the queue. This is the first state that has not been expanded. */
  private int next;

  private int depth;
  private int endOfDepth;

  private long moves;

  private Sweep(
      SearchSpace space,
      Machine machine,
      List<State> initial,
      SearchThreads searchThreads,
      int share,
      long mostBytes) {
    super(space, machine);
    this.searchThreads = searchThreads;
    this.share = share;
    this.mostBytes = mostBytes;
    this.store = machine.newStore();
    for (State state : initial) {
      if (!space.stop().isRequested()
          && machine.encode(state).filter(it -> store.add(it, -1) == starts.size()).isPresent()) {
        starts.add(state);
        violations.checkClaims(new Schedule(state), state);
      }
    }

    endOfDepth = store.size();
    workers.add(new Worker(machine));
  }

  /** A search that finds the shortest counterexample to each claim. */
  static Sweep forShortest(SearchSpace space, List<State> initial, long mostBytes) {
    Machine machine =
        space.machine(step -> space.impacts().get(step).isPrivate(), step -> false, true);
    return new Sweep(space, machine, initial, SearchThreads.ALONE, SMALL_SHARE, mostBytes);
  }

  /**
   * A search that stores as few states as it can, by ample sets and statement merging. Its runs
   * have more steps than its depth.
   */
  static Sweep forFewestStates(
      SearchSpace space, List<State> initial, SearchThreads searchThreads) {
    Machine machine =
        space.machine(step -> false, step -> space.impacts().get(step).goesFirst(), true);
    return new Sweep(space, machine, initial, searchThreads, LARGE_SHARE, SearchBounds.memory());
  }

  int states() {
    return store.size();
  }

  /** The memory that they take. */
  long bytes() {
    return store.bytes() + machine.bytes();
  }

  /** The length up to which it has tried all runs. */
  int depth() {
    return next == endOfDepth && next < store.size() ? depth + 1 : depth;
  }

  /** Whether it has expanded every state that it met. */
  boolean hasEnded() {
    return next == store.size()
        && workers.stream().noneMatch(it -> it.own.hasOverflowed())
        && !space.stop().isRequested();
  }

  /** Whether it has tried every value in every step and claim so far. */
  boolean isComplete() {
    return workers.stream().noneMatch(it -> it.own.hasLeftOut()) && !hasDoubt();
  }

  boolean looksBounded() {
    return store.looksBounded();
  }

  boolean isFull() {
    return bytes() > mostBytes;
  }

  /** Whether it has tried all runs of at most so many steps. */
  boolean covers(int length) {
    return length <= depth() || hasEnded();
  }

  /** How many more states it must expand to cover a length, if it does not grow any wider. */
  long distanceTo(int length) {
    return (long) (length - depth()) * (store.size() - next);
  }

  @Override
  boolean hasMore() {
    return next < store.size() && !isFull();
  }

  @Override
  long steps() {
    long steps = next + moves;
    for (Worker worker : workers) {
      steps += worker.checks.checks();
    }
    return steps;
  }

  @Override
  void advance() {
    if (next == endOfDepth) {
      depth++;
      endOfDepth = store.size();
    }
    int count = Math.min(endOfDepth - next, share * searchThreads.size());
    List<Worker> busy = workers(Math.max(1, Math.min(searchThreads.size(), count / LEAST_SHARE)));
    if (!expand(busy, count)) {
      return;
    }
    next += count;
    for (Worker worker : busy) {
      worker.expansion.store();
      moves += worker.expansion.moves();
    }
    if (!space.instance().claims().isEmpty()) {
      searchThreads.finish(busy.stream().<Runnable>map(worker -> worker::inspect).toList());
    }
    for (Worker worker : busy) {
      worker
          .expansion
          .faults()
          .forEach(it -> replay(it.check(), depth + 1, () -> runTo(it.from())));
      worker.sightings.forEach(it -> replay(it.claim, depth + 1, () -> runTo(it.number)));
    }
  }

  private List<Worker> workers(int count) {
    while (workers.size() < count) {
      workers.add(new Worker(machine.twin()));
    }
    return workers.subList(0, count);
  }

  /** Says whether the successors fit the store. If not, it has been widened for another try. */
  private boolean expand(List<Worker> busy, int count) {
    List<Runnable> pieces = new ArrayList<>();
    for (Worker worker : busy) {
      int from = next + count * pieces.size() / busy.size();
      int to = next + count * (pieces.size() + 1) / busy.size();
      pieces.add(() -> worker.expansion.compute(from, to));
    }
    searchThreads.finish(pieces);
    boolean fits = true;
    for (Worker worker : busy) {
      fits &= worker.expansion.fits();
    }
    return fits;
  }

  private RealRun runTo(int number) {
    List<Integer> path = store.pathTo(number);
    return RealRun.along(machine, starts.get(path.get(0)), path.stream().map(store::get).toList());
  }
}
