package myriad.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.search.SearchBounds;
import myriad.engine.search.SearchResult;
import myriad.engine.search.SearchThreads;
import myriad.engine.search.ViolationSearch;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Task;
import myriad.engine.work.SolverContext;
import myriad.smt.encoding.Levels;

/** Runs the search alone, without induction. */
final class Searches {
  static final SearchThreads ALONE = new SearchThreads(Runnable::run, 1);

  private Searches() {}

  static Failure only(SearchResult result) {
    assertEquals(1, result.violations().size(), () -> names(result) + " " + result.extent());
    return result.violations().values().iterator().next();
  }

  static Set<String> names(SearchResult result) {
    return result.violations().keySet().stream().map(Property::name).collect(Collectors.toSet());
  }

  static SearchResult search(Task task) {
    return search(task, ALONE, new Cancellation());
  }

  static SearchResult search(Task task, SearchThreads crew, Cancellation stop) {
    try (SolverContext smt = SolverContext.open(Levels.of(task.system().terms()), task.threads())) {
      return ViolationSearch.find(
          task,
          property -> true,
          threads -> InitialStates.samples(smt, task.system(), threads),
          crew,
          stop,
          () -> {},
          SearchBounds.BESIDE_OTHERS);
    }
  }
}
