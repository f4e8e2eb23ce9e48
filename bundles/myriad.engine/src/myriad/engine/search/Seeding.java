package myriad.engine.search;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import myriad.engine.method.MethodContext;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.State;

/**
 * Where the first initial states of a search come from.
 *
 * @param solved the task whose initial states a solver finds
 * @param completion turns such a state into one of the system that is searched
 */
public record Seeding(Task solved, UnaryOperator<State> completion) {
  public Seeding(Task task) {
    this(task, UnaryOperator.identity());
  }

  /** A few small ones, with so many threads. */
  List<State> some(Workers workers, int threads, int moreElements) {
    return workers
        .ask(
            solved.threads(),
            smt -> InitialStates.samples(smt, solved.system(), threads, moreElements))
        .orElse(List.of())
        .stream()
        .map(completion)
        .toList();
  }

  /** Any one, with the least number of threads. */
  Optional<State> one(MethodContext context) {
    int threads = solved.threads().least();
    try (Workers workers = context.workers()) {
      return workers
          .ask(solved.threads(), smt -> InitialStates.withThreads(smt, solved.system(), threads))
          .flatMap(seed -> seed)
          .map(completion);
    }
  }
}
