package myriad.engine.simulator;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import myriad.engine.Verifier;
import myriad.engine.execution.States;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.LocalSearch;
import myriad.engine.system.Clause;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.State;
import myriad.logic.Terms;

/**
 * Finds initial states of a task. That takes a solver, so it asks a verifier to refute {@code
 * false}.
 */
public record StartFinder(Task task, Verifier verifier) {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final int FEW_THREADS = 2;
  private static final int MOST_TRIES = 6;

  /** Some with two threads, or with the nearest number that the program allows. */
  public List<State> usual() {
    int fewest = Math.min(Math.max(FEW_THREADS, task.threads().least()), task.threads().most());
    return IntStream.concat(IntStream.range(fewest, fewest + MOST_TRIES), IntStream.of(1))
        .mapToObj(this::withThreads)
        .filter(states -> !states.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Some with so many threads, the plainest first. */
  public List<State> withThreads(int count) {
    if (!task.threads().allows(count)) {
      return List.of();
    }
    TransitionSystem system = task.system();
    Threads threads = Threads.exactly(count);
    Invariant never =
        new Invariant(
            "start",
            system.span(),
            List.of(new Clause(Terms.FALSE, system.span())),
            Invariant.Role.GOAL,
            threads);
    Task still =
        new Task(
            system.extended(List.of(), List.of(), List.of()), List.of(never), List.of(), threads);
    Options options = new Options(1, PATIENCE, PATIENCE).only(Method.SEARCH);
    FiniteInstance subject =
        new FiniteInstance(system, task.withoutObject().invariants(), threads, count);
    return verifier
        .verify(still, options, Verifier.Listener.NONE, new Cancellation())
        .resultOf(Property.of(never))
        .failures()
        .stream()
        .limit(1)
        .flatMap(
            it ->
                LocalSearch.startsLike(
                    subject, States.restricted(it.trace().start(), system.variables()))
                    .stream())
        .filter(it -> subject.wrongValueIn(it).isEmpty())
        .toList();
  }
}
