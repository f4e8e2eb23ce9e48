package myriad.engine.doubts;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.result.Warning;
import myriad.engine.search.BriefSearch;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Value;

/**
 * What a short search of a task's reachable states has found.
 *
 * @param refuted the formulas of the conjectures that are false in one of them
 * @param warnings about a deadlock
 */
record Sample(Set<Term> refuted, List<Warning> warnings) {
  /** How many numbers of threads are searched, from the least on. */
  private static final int COUNTS = 3;

  static final int MOST_THREADS = 32;

  static Sample of(Task task, Workers workers) {
    List<Invariant> conjectures = new Suspects(task).conjectures();
    Set<Property> refuted = new HashSet<>();
    Optional<Trace> deadlock = Optional.empty();
    for (int count : counts(task)) {
      List<Invariant> open =
          conjectures.stream().filter(it -> !refuted.contains(Property.of(it))).toList();
      Task rest = task.claiming(open);
      Optional<BriefSearch.Findings> findings =
          workers
              .ask(task.threads(), smt -> InitialStates.withThreads(smt, task.system(), count))
              .flatMap(found -> found)
              .map(seed -> BriefSearch.from(seed, rest, workers.budget().cancellation()));
      findings.ifPresent(seen -> refuted.addAll(seen.refuted()));
      deadlock = deadlock.or(() -> findings.flatMap(BriefSearch.Findings::deadlock));
    }
    return new Sample(
        conjectures.stream()
            .filter(it -> refuted.contains(Property.of(it)))
            .map(Suspects::formulaOf)
            .collect(Collectors.toSet()),
        deadlock.stream().map(run -> warning(task.system(), run)).toList());
  }

  /** Where threads come and go, identities beyond the initial row are absent, and leave room. */
  private static List<Integer> counts(Task task) {
    ThreadSetup threadSetup = task.system().threadSetup();
    int least = Math.max(task.threads().least(), threadSetup.shortestRow());
    int most = Math.min(least + COUNTS - 1, MOST_THREADS);
    List<Integer> counts =
        threadSetup.dynamic()
            ? IntStream.rangeClosed(least, most).boxed().toList()
            : threadSetup.rowLengths(most);
    return counts.stream().filter(task.threads()::allows).toList();
  }

  /** The warning stands where the first of the threads waits. */
  private static Warning warning(TransitionSystem system, Trace run) {
    int identities = run.end().universe().threads();
    int threads =
        (int)
            IntStream.rangeClosed(1, identities)
                .filter(it -> takesPart(new Value.Tid(it), run))
                .count();
    int waiting =
        IntStream.rangeClosed(1, identities)
            .map(thread -> run.end().location(new Value.Tid(thread)))
            .filter(system.waits().blocking()::contains)
            .findFirst()
            .orElseThrow();
    Span span = system.statements().get(waiting - 1);
    String message =
        "deadlock: a thread waits here for ever, in a run of %s by %s"
            .formatted(Counts.of(run.moves().size(), "step"), Counts.of(threads, "thread"));
    return new Warning(span, message, new Failure(0, span, span, message, true, run, Map.of()));
  }

  private static boolean takesPart(Value.Tid thread, Trace run) {
    return run.end().location(thread) != Processes.ABSENT
        || run.moves().stream().anyMatch(move -> move.thread().equals(thread));
  }
}
