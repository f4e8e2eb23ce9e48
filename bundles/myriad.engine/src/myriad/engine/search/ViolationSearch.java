package myriad.engine.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.search.Explorer.Turn;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.State;

/**
 * Searches for counterexamples with a few threads. Each number of threads has its own {@link
 * Explorer}. They work in rounds of a fixed effort, so an infinite state space starves no other,
 * and what is found does not depend on the number of cores.
 */
public final class ViolationSearch {
  private static final int FEW_THREADS = 3;
  private static final int MOST_THREADS = 4;

  /** Where threads look at each other, a fault may need bystanders. */
  private static final int MOST_PROCESSES = 5;

  /** While every state space is exhausted, it goes on to one more thread, up to so many. */
  private static final int MOST_WHILE_SMALL = 8;

  private static final int MOST_WHEN_ALONE = 32;
  private static final int STATES_OF_A_SMALL_SPACE = 20_000;
  private static final int STATES_OF_A_FAIR_SPACE = 500_000;

  /** Initial states cost solver time, so each explorer after the second starts this much later. */
  private static final int ROUNDS_OF_A_HEAD_START = 3;

  /** After a violation it goes on for a quarter as long again, and these on top. */
  private static final int ROUNDS_OF_GRACE = 6;

  /** How long it tries to show that a violation is a shortest one. */
  private static final int ROUNDS_OF_TIGHTENING = 30;

  private static final int TURNS_PER_ROUND_OF_TIGHTENING = 2;

  private final Deque<FiniteInstance> unstarted = new ArrayDeque<>();
  private final List<Explorer> explorers = new ArrayList<>();
  private final Set<Property> unrefuted = new HashSet<>();
  private final IntFunction<List<State>> seeds;
  private final SearchThreads searchThreads;
  private final SearchBounds bounds;
  private final long bytesOfASweep;
  private final Cancellation stop;

  private ViolationSearch(
      IntFunction<List<State>> seeds,
      SearchThreads searchThreads,
      Cancellation stop,
      SearchBounds bounds,
      int sweeps) {
    this.bounds = bounds;
    this.bytesOfASweep = bounds.memoryOfASweep(sweeps);
    this.seeds = seeds;
    this.searchThreads = searchThreads;
    this.stop = stop;
  }

  /**
   * Searches until nothing is left or it is told to stop. Once it has a counterexample to a
   * property that counts, it goes on only briefly: the first to fail is often an auxiliary
   * invariant, and the goal fails a few steps later.
   *
   * @param isOpen whether a property is still in doubt
   * @param seeds some initial states for a number of threads, from which more are derived
   * @param onHit hears of such a run at once
   */
  public static SearchResult find(
      Task task,
      Predicate<Property> isOpen,
      IntFunction<List<State>> seeds,
      SearchThreads searchThreads,
      Cancellation stop,
      Runnable onHit,
      SearchBounds bounds) {
    TransitionSystem system = task.system();
    Threads threads = task.threads();
    List<Invariant> invariants =
        task.invariants().stream().filter(each -> isOpen.test(Property.of(each))).toList();

    boolean plain = Constructs.of(system, invariants).firstBeyond(Set.of()).isEmpty();
    int most =
        plain ? MOST_THREADS : Math.max(MOST_PROCESSES, system.threadSetup().shortestRow() + 2);
    SortedSet<Integer> counts = threadCounts(invariants, threads, most + bounds.round());
    ViolationSearch search = new ViolationSearch(seeds, searchThreads, stop, bounds, counts.size());
    IntFunction<FiniteInstance> instance =
        count -> new FiniteInstance(system, invariants, threads, count, bounds.largestNumber());
    Optional<Property> linearizability =
        task.object().map(it -> Property.of(it.claim(List.of(), threads)));
    counts.forEach(count -> search.add(instance.apply(count), isOpen));
    search.explore(onHit, linearizability);
    int last =
        Math.min(threads.most(), bounds.isAlone() ? MOST_WHEN_ALONE : plain ? 0 : MOST_WHILE_SMALL);
    for (int count = counts.last() + 1; count <= last && search.isWorthMoreThreads(); count++) {
      search.add(instance.apply(count), isOpen);
      search.explore(onHit, linearizability);
    }
    search.dropBystanders();
    search.tighten();
    return search.result();
  }

  private void add(FiniteInstance instance, Predicate<Property> isOpen) {
    List<Property> properties = instance.properties().stream().filter(isOpen).toList();
    if (!properties.isEmpty()) {
      unrefuted.addAll(properties);
      unstarted.add(instance);
    }
  }

  private boolean isWorthMoreThreads() {
    return !stop.isRequested()
        && !explorers.isEmpty()
        && finders().isEmpty()
        && explorers.get(explorers.size() - 1).states()
            < (bounds.isAlone() ? STATES_OF_A_FAIR_SPACE : STATES_OF_A_SMALL_SPACE);
  }

  /** The numbers of threads that are searched for a claim about these. */
  static SortedSet<Integer> threadCounts(Threads threads) {
    return threadCounts(List.of(), threads, FEW_THREADS);
  }

  private static SortedSet<Integer> threadCounts(
      List<Invariant> invariants, Threads ofFaults, int most) {
    List<Threads> ranges = new ArrayList<>(List.of(ofFaults));
    for (Invariant invariant : invariants) {
      ranges.add(invariant.threads());
    }
    SortedSet<Integer> counts = new TreeSet<>();
    for (Threads range : ranges) {
      counts.add(range.least());
      for (int count = range.least(); count <= Math.min(range.most(), most); count++) {
        counts.add(count);
      }
    }
    return counts;
  }

  private void explore(Runnable onHit, Optional<Property> linearizability) {
    int lastRound = Integer.MAX_VALUE;
    for (int round = 0; round <= lastRound && !unrefuted.isEmpty(); round++) {
      if (stop.isRequested() || !play(workOf(round)) && unstarted.isEmpty()) {
        return;
      }
      for (Explorer explorer : explorers) {
        Set<Property> violated = explorer.violations().keySet();
        unrefuted.removeAll(violated);
        if (violated.stream().anyMatch(Property::counts)) {
          onHit.run();
          // A non-linearizable history violates the goal itself.
          int grace =
              linearizability.filter(violated::contains).isPresent()
                  ? 0
                  : round / 4 + ROUNDS_OF_GRACE;
          lastRound = Math.min(lastRound, round + grace);
        }
      }
    }
  }

  private List<Turn> workOf(int round) {
    List<Turn> work = new ArrayList<>();
    explorers.forEach(explorer -> work.addAll(explorer.round()));
    while (!unstarted.isEmpty()
        && (work.isEmpty() || round >= (explorers.size() - 1) * ROUNDS_OF_A_HEAD_START)) {
      FiniteInstance instance = unstarted.remove();
      Explorer explorer =
          Explorer.around(
              instance, seeds.apply(instance.threads()), bounds.round(), bytesOfASweep, stop);
      explorers.add(explorer);
      work.addAll(explorer.round());
    }
    return work;
  }

  private void dropBystanders() {
    finders()
        .forEach(
            (property, finder) -> {
              Trace trace = finder.violations().get(property).trace();
              before(finder).forEach(fewer -> fewer.adopt(property, trace));
            });
  }

  /**
   * Looks for a shorter counterexample to each violated property, or one as short by fewer threads.
   */
  private void tighten() {
    for (int round = 0; round < ROUNDS_OF_TIGHTENING; round++) {
      // Two violations may call for the same turn, which must be taken only once.
      Set<Turn> work = new LinkedHashSet<>();
      finders()
          .forEach(
              (property, finder) -> {
                Failure failure = finder.violations().get(property);
                work.addAll(finder.roundAgainst(failure));
                for (Explorer fewer : before(finder)) {
                  work.addAll(fewer.roundToMatch(failure));
                }
              });
      if (!play(work.stream().limit(TURNS_PER_ROUND_OF_TIGHTENING).toList())) {
        return;
      }
    }
  }

  private List<Explorer> before(Explorer explorer) {
    return explorers.subList(0, explorers.indexOf(explorer));
  }

  /**
   * For each violated property, the explorer with the fewest threads that has a counterexample to
   * it.
   */
  private Map<Property, Explorer> finders() {
    Map<Property, Explorer> finders = new LinkedHashMap<>();
    for (Explorer explorer : explorers) {
      explorer.violations().keySet().forEach(property -> finders.putIfAbsent(property, explorer));
    }
    return finders;
  }

  /** Does the work of a round, and tells whether there was any. */
  private boolean play(List<Turn> work) {
    searchThreads.finish(work);
    explorers.forEach(Explorer::pool);
    return !work.isEmpty();
  }

  private SearchResult result() {
    Map<Property, Failure> violations = new LinkedHashMap<>();
    finders().forEach((property, finder) -> violations.put(property, finder.finding(property)));
    StringJoiner extent =
        new StringJoiner(", ", "From a few small initial states, the search tried ", ".");
    extent.setEmptyValue(
        unstarted.isEmpty() ? "There was nothing to search for." : "The search had no time.");
    for (Explorer explorer : explorers) {
      extent.add(explorer.extent());
    }
    return new SearchResult(violations, extent.toString());
  }
}
