package myriad.engine.inference.numeric;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.analysis.Linear;
import myriad.engine.system.Construct;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Constructs;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * The bounds that self-reflection finds, as formulas. Each analysis runs when it is first needed.
 */
public final class NumericFacts {
  /** The work of an analysis grows with the lists of locations, and the cube of the variables. */
  private static final long MOST_WORK = 400_000;

  private final TransitionSystem system;
  private final Dimensions layout;
  private final List<Variable> names;
  private final Budget budget;
  private final Duration limit;
  private final boolean applies;
  private final Map<Integer, Map<List<Integer>, Set<Linear<Integer>>>> byThreads = new HashMap<>();

  /**
   * Prepares the analyses.
   *
   * @param names for the first and the second thread
   * @param limit for the analyses with one number of threads. One that takes longer finds nothing.
   */
  public NumericFacts(Task task, List<Variable> names, Budget budget, Duration limit) {
    this.system = task.system();
    this.layout = Dimensions.of(system);
    this.names = names;
    this.budget = budget;
    this.limit = limit;
    this.applies = layout.size(1) > 0 && !Constructs.of(task).has(Construct.WRITES_OTHERS);
  }

  /** What holds of one thread at a location, or between two. Without one, what holds of all. */
  public List<Term> at(List<Integer> locations) {
    int last = locations.size() - 1;
    // Through interference, the initial location sees every reachable value of the globals.
    List<Integer> place =
        locations.isEmpty() ? system.threadSetup().starts().subList(0, 1) : locations;
    return byThreads
        .computeIfAbsent(place.size(), this::analyse)
        .getOrDefault(place, Set.of())
        .stream()
        .filter(sum -> last == 0 || threadsOf(sum).equals(last < 0 ? Set.of() : Set.of(0, 1)))
        .map(sum -> layout.formula(sum, names))
        .toList();
  }

  private Set<Integer> threadsOf(Linear<Integer> sum) {
    return sum.factors().keySet().stream()
        .map(layout::threadOf)
        .filter(thread -> thread >= 0)
        .collect(Collectors.toSet());
  }

  /** Widening is not monotone, so each way to iterate may find bounds that the other misses. */
  private Map<List<Integer>, Set<Linear<Integer>>> analyse(int threads) {
    Map<List<Integer>, Set<Linear<Integer>>> found = new HashMap<>();
    Cancellation stop = budget.part(limit).cancellation();
    double work =
        Math.pow(system.statements().size(), threads) * Math.pow(layout.size(threads + 1), 3);
    if (applies && threads == 1) {
      Reflection<Intervals> intervals = new Reflection<>(system, 1, Intervals::all, stop);
      collect(intervals.solve(Reflection.Iteration.LAZY), found);
    }
    if (applies && work <= MOST_WORK) {
      Reflection<Octagon> octagons = new Reflection<>(system, threads, Octagon::all, stop);
      collect(octagons.solve(Reflection.Iteration.EAGER), found);
    }
    stop.request();
    return found;
  }

  private static void collect(
      Map<List<Integer>, ? extends AbstractValue<?>> regions,
      Map<List<Integer>, Set<Linear<Integer>>> found) {
    regions.forEach(
        (locations, region) ->
            found
                .computeIfAbsent(locations, key -> new LinkedHashSet<>())
                .addAll(region.constraints()));
  }
}
