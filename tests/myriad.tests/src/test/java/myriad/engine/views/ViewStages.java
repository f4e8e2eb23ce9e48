package myriad.engine.views;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.Property;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;

/** The stages of the method, one at a time, for tests to hold against each other. */
public final class ViewStages {
  private static final int MOST_STATES = Integer.getInteger("myriad.states", 1500);

  private final ViewResources resources =
      new ViewResources(
          new Budget(
              Duration.ofSeconds(Integer.getInteger("myriad.seconds", 60)), new Cancellation()),
          Runnable::run,
          2);
  private final List<Property> properties;
  private final CompiledSystem model;
  private final InitialViews initialViews;
  private final List<ViewSet> abstractions = new ArrayList<>();

  public ViewStages(Task task) {
    properties = task.invariants().stream().map(Property::of).toList();
    model = new CompiledSystem(task, task.invariants());
    initialViews = new InitialViews(model, resources.budget());
  }

  /** Runs some stages, and tells whether they had time and memory enough. */
  public static boolean completes(Runnable stages) {
    try {
      stages.run();
      return true;
    } catch (BeyondViewsException e) {
      if (Set.of(BeyondViewsException.TIME_IS_UP, BeyondViewsException.MEMORY_IS_FULL)
          .contains(e.getMessage())) {
        return false;
      }
      throw e;
    }
  }

  ViewSet views(Precision precision) {
    return new ViewFixpoint(model, precision, resources).compute(initialViews);
  }

  ViewSet empty(Precision precision) {
    return new ViewSet(model.layout(), precision);
  }

  List<Property> provedBy(ViewSet views) {
    return new ViewCertificate(model, initialViews, views).proved(properties, resources);
  }

  /**
   * What views of so many threads prove, whatever the instances say. The views are kept. Contexts
   * track an arbitrary half of the threads, which is quicker.
   */
  public List<Property> abstractTo(int size, boolean contexts) {
    Precision.Kind kind = contexts ? Precision.Kind.CONTEXTS : Precision.Kind.PLAIN;
    ViewSet views =
        views(new Precision(size, kind, word -> size == 1 || Long.bitCount(word) % 2 == 0));
    abstractions.add(views);
    return provedBy(views);
  }

  /**
   * What so many threads violate, as far as a limited search finds. Each state that it sees must be
   * covered by all views so far.
   */
  public Set<Property> explore(int threads, String program) {
    ViewSet states = initialViews.firstStates(threads, MOST_STATES);
    for (ViewSet views : abstractions) {
      states.all().forEach(state -> assertCovered(state.partial(), views, program));
    }
    Set<Property> raised =
        Alarms.raised(model, new Extensions(model.geometry(), states, resources.budget()));
    raised.retainAll(properties);
    return raised;
  }

  /** Whether the last views were so few that finer ones are quick. */
  public boolean isSmall() {
    ViewSet last = abstractions.get(abstractions.size() - 1);
    return last.all().size() < MOST_STATES / (last.precision().size() == 1 ? 25 : 8);
  }

  /** Whether so many threads can start in few enough ways to try one more. */
  public boolean startsInFewWays(int threads) {
    return initialViews.candidates(new Precision(threads, Precision.Kind.WHOLE)).size()
        < MOST_STATES / 10;
  }

  private void assertCovered(PartialState state, ViewSet views, String program) {
    for (int members = 1; members <= state.members(); members++) {
      if (Integer.bitCount(members) <= views.precision().size()) {
        View view = views.get(views.symmetry().key(state, members));
        assertNotNull(view, program);
        int inside = members;
        assertTrue(
            view.isFree()
                || views.symmetry().orders(state, members).stream()
                    .anyMatch(
                        order ->
                            !Collections.disjoint(
                                view.contexts(), outsiders(state, inside, order))),
            program);
      }
    }
  }

  private Set<ContextThread> outsiders(PartialState state, int members, int[] order) {
    return IntStream.range(0, state.size())
        .filter(thread -> (members >> thread & 1) == 0)
        .mapToObj(thread -> model.contextThreads().of(state, thread, order))
        .collect(Collectors.toSet());
  }
}
