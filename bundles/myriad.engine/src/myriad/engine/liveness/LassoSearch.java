package myriad.engine.liveness;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.engine.liveness.automata.Automaton;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.TooLargeException;
import myriad.engine.method.Assignment;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Trace;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Seeding;
import myriad.engine.search.Seeds;
import myriad.engine.search.Subject;
import myriad.engine.symbolic.Readiness;
import myriad.engine.task.Invariant;
import myriad.engine.task.Ltl;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Searches small instances for fair runs that break temporal properties, or shows that a finite
 * instance has none.
 */
final class LassoSearch {
  /**
   * Each number of threads gets so many states in turn, so that an endless one starves no other.
   */
  private static final List<Integer> ROUNDS = List.of(200, 1500, 10_000);

  /** What a state and its steps take in the product with an automaton. */
  private static final int BYTES_OF_A_STATE = 2500;

  private final Assignment assignment;
  private final Task task;
  private final Readiness readiness;
  private final Map<Task.Temporal, Automaton> open = new LinkedHashMap<>();
  private final Map<Property, Result> settled = new HashMap<>();

  private LassoSearch(Assignment assignment) {
    this.assignment = assignment;
    this.task = assignment.task();
    this.readiness = new Readiness(task.system());
  }

  /** A replayed run or a proof, for each property for which one is found in time. */
  static Map<Property, Result> settle(Assignment assignment, List<Task.Temporal> properties) {
    LassoSearch search = new LassoSearch(assignment);
    for (Task.Temporal property : properties) {
      try {
        search.open.put(property, new Automaton(new Ltl.Not(property.formula())));
      } catch (TooLargeException e) {
        // Nothing can be found out about this one, which leaves its status as it is.
        continue;
      }
    }
    Budget turn = assignment.budget().part(assignment.options().searchBudget());
    try (Workers workers = assignment.within(turn).workers()) {
      search.takeTurns(workers);
    }
    turn.cancellation().request();
    List.copyOf(search.open.keySet()).forEach(search::exhaust);
    return search.settled;
  }

  private void takeTurns(Workers workers) {
    List<Term> atoms =
        open.keySet().stream().flatMap(property -> property.formula().atoms().stream()).toList();
    Map<Integer, StateSpace> spaces = new HashMap<>();
    for (int most : ROUNDS) {
      for (int threads : Seeds.sizes(task.threads())) {
        if (open.isEmpty() || workers.budget().isSpent()) {
          return;
        }
        StateSpace space =
            spaces.computeIfAbsent(
                threads,
                count -> new StateSpace(Seeds.of(task, workers, count, atoms, true), readiness));
        if (space.explore(most, workers.budget())) {
          List.copyOf(open.keySet()).forEach(property -> search(property, space, workers.budget()));
        }
      }
    }
  }

  /** Decides a property on all states of a finite instance. */
  private void exhaust(Task.Temporal property) {
    Invariant reading = Subject.observer(task, property.formula().atoms());
    // A thread that only may be able to move would make too few runs fair.
    if (IntStream.rangeClosed(1, task.system().stopLocation())
            .anyMatch(it -> readiness.at(it).isEmpty())
        || !FiniteInstance.canCover(reading)
        || property.formula().atoms().stream()
            .flatMap(atom -> Terms.parameters(atom).stream())
            .anyMatch(it -> it.sort().isReference())) {
      return;
    }
    int most = (int) (Runtime.getRuntime().maxMemory() / BYTES_OF_A_STATE);
    // The sweep has reductions that fairness would notice, and only shows that the seeds suffice.
    Optional<FiniteInstance> finite =
        FiniteInstance.of(assignment, List.of(reading), new Seeding(task));
    Optional<StateSpace> space =
        finite
            .filter(it -> it.proves(() -> it.states() < most))
            .map(it -> new StateSpace(it.seeds(), readiness));
    if (space.isPresent()
        && space.get().explore(most, assignment.budget())
        && search(property, space.get(), assignment.budget())) {
      Property claim = Property.of(property, task.threads());
      space.get().extent().ifPresent(all -> settled.put(claim, all.proves(claim)));
    }
    if (open.containsKey(property) && task.threads().isFixed() && !assignment.budget().isSpent()) {
      boolean isFull =
          finite.filter(it -> it.states() >= most).isPresent()
              || space.filter(it -> it.size() >= most).isPresent();
      String why =
          isFull
              ? "The search has room for "
                  + Counts.of(most, "state")
                  + ", and there are more. --memory gives it more room."
              : "The search could not try every initial state and value.";
      Property claim = Property.of(property, task.threads());
      settled.putIfAbsent(
          claim, new Result(claim, Status.UNKNOWN, Method.SEARCH, List.of(), List.of(), why));
    }
  }

  /** Says whether no fair run through the explored states breaks a property. */
  private boolean search(Task.Temporal property, StateSpace space, Budget budget) {
    List<Map<Variable, Value>> valuations = space.valuations(property);
    boolean holds = StateSpace.areAll(valuations);
    for (Map<Variable, Value> values : valuations) {
      if (budget.isSpent()) {
        return false;
      }
      Intersection<Integer> runs = space.readBy(open.get(property), values);
      Optional<Lasso<Intersection.Leg<Integer>>> lasso = runs.lasso();
      Optional<Trace> run =
          lasso.flatMap(space::endless).or(() -> runs.decisivePrefix().map(space::finite));
      if (run.isPresent()) {
        Failure failure =
            new Violation(task.system(), property, values).confirm(run.get(), readiness);
        Property claim = Property.of(property, task.threads());
        settled.put(
            claim,
            new Result(claim, Status.VIOLATED, Method.SEARCH, List.of(), List.of(failure), ""));
        open.remove(property);
        return false;
      }
      holds &= lasso.isEmpty();
    }
    return holds;
  }
}
