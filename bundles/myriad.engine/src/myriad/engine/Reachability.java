package myriad.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Scheduler;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SearchMethod;
import myriad.engine.search.Seeding;
import myriad.engine.task.Capacity;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;

/**
 * Decides whether each target of a task is reachable, by checking its negation as an invariant. A
 * counterexample to that invariant proves the claim, and a proof of it refutes the claim.
 */
final class Reachability {
  private final MethodContext context;
  private final Task task;
  private final List<Invariant> open;
  private final Map<Invariant, Result> results = new IdentityHashMap<>();

  /** The invariants that the context has proved serve as lemmas. */
  Reachability(MethodContext context) {
    this.context = context;
    this.task = context.task();
    this.open = new ArrayList<>(task.targets());
  }

  /** The results for the targets of a task, if nothing is known of them. */
  static List<Result> unknown(Task task, String reason) {
    return task.targets().stream()
        .map(it -> result(it, Status.UNKNOWN, Method.SEARCH, reason))
        .toList();
  }

  /** A result for each target, given how a task without targets is decided. */
  List<Result> decide(Function<Task, Report> methods) {
    Set<Property> proved = new HashSet<>();
    context.soFar().results().stream()
        .filter(result -> result.status() == Status.PROVED)
        .forEach(result -> proved.add(result.property()));
    List<Invariant> lemmas =
        task.invariants().stream().filter(it -> proved.contains(Property.of(it))).toList();
    // A run ends soon after its first violation, which may leave other targets for the next.
    boolean goesOn = true;
    List<String> notes = List.of();
    while (goesOn && !open.isEmpty() && !context.budget().isSpent()) {
      Report report =
          methods.apply(task.claiming(Stream.concat(lemmas.stream(), open.stream()).toList()));
      notes = report.notes();
      goesOn = settle(report) || report.has(Status.VIOLATED) && settle(searchOnlyForTargets());
    }
    String reason =
        context.budget().isSpent()
            ? context.budget().excuse()
            : "No run that gets there was found, and no proof that there is none."
                + notes.stream()
                    .filter(it -> it.contains("the search"))
                    .map(" "::concat)
                    .findFirst()
                    .orElse("");
    open.forEach(it -> results.put(it, result(it, Status.UNKNOWN, Method.SEARCH, reason)));
    return task.targets().stream().map(results::get).toList();
  }

  /** For when a fault or a false assertion is nearer than any target. */
  private Report searchOnlyForTargets() {
    List<Result> wanted =
        open.stream()
            .map(
                it ->
                    new Result(
                        Property.of(it), Status.UNKNOWN, Method.SEARCH, List.of(), List.of(), ""))
            .toList();
    Report soFar = new Report(wanted, List.of(), List.of());
    MethodContext own =
        new MethodContext(
            Capacity.bounded(task.claiming(open)),
            soFar,
            context.options(),
            context.executor(),
            context.budget());
    return context.options().allowsSearch()
        ? Scheduler.decide(own, List.of(new SearchMethod(new Seeding(own.task()))))
        : soFar;
  }

  /** Says whether a report has settled any target. */
  private boolean settle(Report report) {
    for (Invariant denial : open) {
      for (Result found : report.results()) {
        if (found.property().equals(Property.of(denial))) {
          inverted(denial, found).ifPresent(result -> results.put(denial, result));
        }
      }
    }
    return open.removeIf(results::containsKey);
  }

  private static Optional<Result> inverted(Invariant denial, Result found) {
    return switch (found.status()) {
      case VIOLATED ->
          Optional.of(
              result(denial, Status.PROVED, found.method(), "")
                  .with(new Reached(reworded(found.failures().get(0), denial))));
      case PROVED ->
          Optional.of(
              result(
                  denial,
                  Status.VIOLATED,
                  found.method(),
                  "No run" + scope(denial.threads()) + " gets there."));
      case VACUOUS -> Optional.of(result(denial, Status.VACUOUS, found.method(), found.reason()));
      case FAILED, BLOCKED, UNKNOWN -> Optional.empty();
    };
  }

  private static String scope(Threads threads) {
    return threads.isFixed() && !threads.ofNet()
        ? " of " + Counts.of(threads.least(), "thread")
        : "";
  }

  private static Failure reworded(Failure run, Invariant denial) {
    String message =
        denial.name() + " is reached in a run of " + Counts.of(run.trace().moves().size(), "step");
    return new Failure(
        run.statement(),
        run.statementSpan(),
        run.claimSpan(),
        message,
        true,
        run.trace(),
        run.witness());
  }

  private static Result result(Invariant denial, Status status, Method method, String reason) {
    return new Result(Property.ofTarget(denial), status, method, List.of(), List.of(), reason);
  }
}
