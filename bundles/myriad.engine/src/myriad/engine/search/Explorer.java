package myriad.engine.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.search.Schedule.Attempt;
import myriad.engine.task.Cancellation;
import myriad.logic.State;
import myriad.logic.Value;

/**
 * Searches the states of one number of threads. A breadth-first {@link Sweep} finds the shortest
 * counterexamples. If the state space turns out to be large, {@link RandomWalks} beside it go
 * deeper.
 */
final class Explorer {
  /** A piece of work. Those of different strategies can be done side by side. */
  record Turn(Strategy strategy, int effort) implements Runnable {
    @Override
    public void run() {
      strategy.work(effort);
    }
  }

  private static final int STATES_OF_A_LARGE_SPACE = 1000;
  private static final int EFFORT_OF_A_SHARE = 1000;

  private static final int LARGEST_SHARE = 8;
  private static final int LARGEST_COARSE_SHARE = 48;
  private static final int STATEMENTS_PER_SHARE = 12;
  private static final int MOST_COARSE_WALKS = 50_000;

  /** Each other strategy may fill this fraction of what the main {@link Sweep} may. */
  private static final int SIDE_SHARES = 2;

  /** Most races need just two threads, and most others three. */
  private static final Map<Integer, Integer> SHARES_OF_SWEEPS = Map.of(2, LARGEST_SHARE, 3, 3);

  private static final Map<Integer, Integer> SHARES_OF_WALKS = Map.of(1, 4, 2, 2, 3, 4);

  /**
   * A {@link Sweep} that has given each thread this many steps in vain leaves its time to the
   * others.
   */
  private static final int AMPLE_STEPS = 30;

  // A breadth-first search that is more states than this from a better run is not worth the wait.
  private static final int FARTHEST_FOR_FEWER_STEPS = 60_000;
  private static final int FARTHEST_FOR_FEWER_THREADS = 5_000;

  private final int threads;
  private final long mostBytes;
  private final SearchSpace space;
  private final Violations violations;
  private final List<State> initial;
  private final Sweep sweep;
  private final RandomWalks walks;

  /** Replaced by new walks when their interned values have filled their memory. */
  private RandomWalks coarseWalks;

  private int earlierWalks;

  /** A lock that is held from the start mostly just blocks, so such states are kept apart. */
  private final Sweep fromHeldLocks;

  /**
   * Breadth-first searches from the initial state of one violation alone, which therefore get
   * deeper.
   */
  private final Map<State, Sweep> focused = new LinkedHashMap<>();

  Explorer(
      SearchSpace space,
      List<State> starts,
      List<State> withHeldLock,
      int round,
      long bytesOfASweep) {
    this.space = space;
    mostBytes = bytesOfASweep;
    threads = space.instance().threads();
    violations = new Violations(space.instance());
    initial = withoutFaults(starts);
    sweep = Sweep.forShortest(space, initial, mostBytes);
    walks = RandomWalks.fine(space, initial, round, mostBytes / SIDE_SHARES);
    coarseWalks = RandomWalks.betweenWrites(space, initial, round, mostBytes / SIDE_SHARES);
    fromHeldLocks = Sweep.forShortest(space, withoutFaults(withHeldLock), mostBytes / SIDE_SHARES);
    pool();
  }

  /** One that starts from some initial states, and from those that can be derived from them. */
  static Explorer around(
      FiniteInstance instance,
      List<State> seeds,
      int round,
      long bytesOfASweep,
      Cancellation stop) {
    SearchSpace space = new SearchSpace(instance, stop);
    SeedVariations variations = new SeedVariations(instance, space.relevance(), stop);
    List<State> starts = variations.from(seeds);
    return new Explorer(space, starts, variations.withHeldLock(), round, bytesOfASweep);
  }

  /** The states from which a run goes on. Any other is a violation by itself. */
  private List<State> withoutFaults(List<State> starts) {
    return starts.stream().filter(start -> violations.checkStart(new Schedule(start))).toList();
  }

  /** The work of the next round. */
  List<Turn> round() {
    int share = sweep.covers(threads * AMPLE_STEPS) ? 1 : SHARES_OF_SWEEPS.getOrDefault(threads, 1);
    List<Turn> round = new ArrayList<>(turn(sweep, share * EFFORT_OF_A_SHARE));
    if (sweep.states() > STATES_OF_A_LARGE_SPACE && !sweep.hasEnded()) {
      round.addAll(turn(walks, SHARES_OF_WALKS.getOrDefault(threads, 1) * EFFORT_OF_A_SHARE));
      if (threads == 2) {
        round.addAll(coarseTurn());
      }
    }
    round.addAll(turn(fromHeldLocks, EFFORT_OF_A_SHARE / 2));
    return round;
  }

  /** The longer the methods are, the fewer whole calls breadth-first search gets through. */
  private List<Turn> coarseTurn() {
    if (!coarseWalks.hasMore() && earlierWalks < MOST_COARSE_WALKS) {
      earlierWalks += Math.max(1, coarseWalks.count());
      coarseWalks =
          RandomWalks.betweenWrites(space, initial, earlierWalks, mostBytes / SIDE_SHARES);
    }
    int share =
        Math.min(
            LARGEST_COARSE_SHARE,
            1 + space.instance().system().statements().size() / STATEMENTS_PER_SHARE);
    return turn(coarseWalks, share * EFFORT_OF_A_SHARE);
  }

  /** The work of a round that is to find a shorter run than this one, or rule that out. */
  List<Turn> roundAgainst(Failure failure) {
    if (isShortest(failure)) {
      return List.of();
    }
    int length = failure.trace().moves().size() - 1;
    State start = failure.trace().start();
    Sweep chosen =
        initial.equals(List.of(start))
            ? sweep
            : focused.computeIfAbsent(
                start, only -> Sweep.forShortest(space, List.of(only), mostBytes / SIDE_SHARES));
    return towards(length, chosen, FARTHEST_FOR_FEWER_STEPS);
  }

  /** The work of a round that is to find a counterexample as short as one with more threads. */
  List<Turn> roundToMatch(Failure failure) {
    return towards(failure.trace().moves().size(), sweep, FARTHEST_FOR_FEWER_THREADS);
  }

  /** Tries a run of more threads without those that take no step in it. */
  void adopt(Property property, Trace trace) {
    List<Integer> movers =
        trace.moves().stream().map(move -> move.thread().index()).distinct().sorted().toList();
    if (movers.size() > threads || !Shortening.isWorthTrying(trace)) {
      return;
    }
    List<Attempt> plan = new ArrayList<>();
    for (Trace.Move move : trace.moves()) {
      Value.Tid renamed = new Value.Tid(1 + movers.indexOf(move.thread().index()));
      plan.add(new Attempt(renamed, move.step(), move.choices()));
    }
    initial.stream()
        .takeWhile(start -> !space.stop().isRequested())
        .flatMap(start -> new ScheduleReplay(space, property, start).follow(plan).stream())
        .findFirst()
        .ifPresent(run -> violations.replace(property, run));
  }

  /** Tells each strategy what the others have found. */
  void pool() {
    List<Strategy> strategies = new ArrayList<>(List.of(sweep, walks, coarseWalks, fromHeldLocks));
    strategies.addAll(focused.values());
    strategies.forEach(strategy -> violations.learnFrom(strategy.violations));
    strategies.forEach(strategy -> strategy.violations.learnFrom(violations));
  }

  int states() {
    return sweep.states();
  }

  Map<Property, Failure> violations() {
    return violations.found();
  }

  /** The counterexample to a property, as it is shown. */
  Failure finding(Property property) {
    Trace trace = violations().get(property).trace();
    if (Shortening.isWorthTrying(trace)) {
      violations.replace(property, new Shortening(space, property, trace).joined());
    }
    Failure failure = violations().get(property);
    return isShortest(failure) ? failure : Violations.inDoubt(failure);
  }

  /** Whether no run from the same initial state is a shorter violation. */
  private boolean isShortest(Failure failure) {
    State start = failure.trace().start();
    Sweep broad = initial.contains(start) ? sweep : fromHeldLocks;
    int length = failure.trace().moves().size() - 1;
    return broad.covers(length) || focused.getOrDefault(start, broad).covers(length);
  }

  String extent() {
    String ofThreads = Counts.of(threads, "thread");
    if (sweep.states() == 0) {
      return "no run of " + ofThreads;
    }
    String states = Counts.of(sweep.states() + fromHeldLocks.states(), "state");
    if (sweep.hasEnded()) {
      return "%s to the end (%s)".formatted(ofThreads, states);
    }
    String deeper =
        walks.count() == 0
            ? ""
            : ", and "
                + Counts.of(walks.count() + earlierWalks + coarseWalks.count(), "random run");
    return "%s to depth %s (%s%s)".formatted(ofThreads, sweep.depth(), states, deeper);
  }

  private static List<Turn> towards(int length, Sweep sweep, int farthest) {
    return sweep.covers(length) || sweep.distanceTo(length) > farthest
        ? List.of()
        : turn(sweep, LARGEST_SHARE * EFFORT_OF_A_SHARE);
  }

  private static List<Turn> turn(Strategy strategy, int effort) {
    return strategy.canGoOn() ? List.of(new Turn(strategy, effort)) : List.of();
  }
}
