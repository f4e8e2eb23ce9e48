package myriad.mutation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.liveness.Liveness;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SearchBounds;
import myriad.engine.search.SearchThreads;
import myriad.engine.search.Seeds;
import myriad.engine.search.ViolationSearch;
import myriad.engine.system.Clause;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Term;

/** Looks for runs of small instances that break the claims of a task, whatever was proved. */
final class Oracle {
  /** The stopwatch ends the work long before. */
  static final Duration ENDLESS = Duration.ofHours(1);

  private static final Duration TO_FIND_STARTS = Duration.ofSeconds(5);

  /**
   * What the searches saw.
   *
   * @param states how many different ones the plain search judged
   */
  record Findings(Set<Property> refuted, int states) {}

  private final Task task;
  private final Set<Property> refuted = new HashSet<>();
  private final Map<Integer, List<State>> starts = new HashMap<>();
  private final List<PlainSearch> searches = new ArrayList<>();

  private Oracle(Task task) {
    this.task = task;
  }

  /** Searches plainly, then as the product does, and then for fair runs, each for so long. */
  static Findings search(Task task, Set<Property> proved, Duration time) {
    Oracle oracle = new Oracle(task);
    Stopwatch.within(TO_FIND_STARTS, oracle::findStarts);
    if (!Stopwatch.within(time, oracle::searchPlainly)) {
      oracle.refuted.addAll(Stopwatch.within(time, stop -> oracle.searchDeeply(proved, stop)));
    }
    if (!task.temporal().isEmpty()) {
      oracle.refuted.addAll(Stopwatch.within(time.multipliedBy(2), oracle::searchFairRuns));
    }
    int states = oracle.searches.stream().mapToInt(PlainSearch::states).sum();
    return new Findings(Set.copyOf(oracle.refuted), states);
  }

  /** The solver proposes a few, and the evaluator admits them and their variations. */
  private Void findStarts(Cancellation stop) {
    MethodContext context = context(stop);
    List<Term> observed =
        task.invariants().stream()
            .flatMap(invariant -> invariant.clauses().stream())
            .map(Clause::formula)
            .toList();
    try (Workers workers = context.workers()) {
      for (int threads : Seeds.sizes(task.threads())) {
        starts.put(threads, Seeds.of(task, workers, threads, observed, true).states());
        searches.add(new PlainSearch(task, starts.get(threads), refuted));
      }
    }
    return null;
  }

  /** Tells whether it came to an end. */
  private boolean searchPlainly(Cancellation stop) {
    List<PlainSearch> open = new ArrayList<>(searches);
    do {
      open.forEach(PlainSearch::takeTurn);
      open.removeIf(PlainSearch::isComplete);
    } while (!open.isEmpty() && !stop.isRequested());
    return open.isEmpty();
  }

  /** Its reductions reach longer races. It stops at a violation, so it gets only what is proved. */
  private Set<Property> searchDeeply(Set<Property> proved, Cancellation stop) {
    return ViolationSearch.find(
            task,
            proved::contains,
            threads -> starts.getOrDefault(threads, List.of()).stream().limit(2).toList(),
            new SearchThreads(Runnable::run, 1),
            stop,
            () -> {},
            SearchBounds.BESIDE_OTHERS)
        .violations()
        .keySet();
  }

  private List<Property> searchFairRuns(Cancellation stop) {
    List<Result> open =
        task.temporal().stream()
            .map(temporal -> Property.of(temporal, task.threads()))
            .map(it -> new Result(it, Status.UNKNOWN, Method.DIAGRAMS, List.of(), List.of(), ""))
            .toList();
    return Liveness.search(context(stop), open).stream()
        .filter(result -> result.status() == Status.VIOLATED)
        .map(Result::property)
        .toList();
  }

  private MethodContext context(Cancellation stop) {
    return new MethodContext(
        task,
        new Report(List.of(), List.of(), List.of()),
        new Options(1, ENDLESS, ENDLESS),
        Stopwatch::inBackground,
        new Budget(ENDLESS, stop));
  }
}
