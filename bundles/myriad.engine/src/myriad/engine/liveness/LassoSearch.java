package myriad.engine.liveness;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.liveness.automata.Automaton;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Intersection.Leg;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.TooLargeException;
import myriad.engine.method.Assignment;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.SmallInstance;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Clause;
import myriad.engine.task.Invariant;
import myriad.engine.task.Ltl;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Searches small instances for fair runs that break temporal properties, or shows that there is
 * none.
 */
final class LassoSearch {
  /**
   * Each number of threads gets so many states in turn, so that an endless one starves no other.
   */
  private static final List<Integer> ROUNDS = List.of(200, 1500, 10_000);

  private static final int MOST_VALUATIONS = 81;

  /** The product with an automaton takes some kilobytes for each state. */
  private static final int MOST_STATES_OF_A_PROOF = 30_000;

  private final Assignment assignment;
  private final Map<Task.Temporal, Automaton> open = new LinkedHashMap<>();
  private final Map<String, Failure> found = new HashMap<>();

  private LassoSearch(Assignment assignment) {
    this.assignment = assignment;
  }

  /** A replayed run against each property, by its name, for which one is found in time. */
  static Map<String, Failure> find(Assignment assignment, List<Task.Temporal> properties) {
    LassoSearch search = new LassoSearch(assignment);
    for (Task.Temporal property : properties) {
      try {
        search.open.put(property, new Automaton(new Ltl.Not(property.formula())));
      } catch (TooLargeException e) {
        // Nothing can be found against this one, which leaves its status as it is.
        continue;
      }
    }
    try (Workers workers = assignment.workers()) {
      search.takeTurns(workers);
    }
    return search.found;
  }

  /** The number of states, if a property holds in every fair run of a finite instance. */
  static OptionalInt proves(Assignment assignment, Task.Temporal property) {
    Task task = assignment.task();
    Readiness readiness = new Readiness(task.system());
    List<Term> atoms = property.formula().atoms();
    List<Variable> parameters = Terms.parameters(Terms.apply(Op.AND, atoms));
    // A thread that only may be able to move would make too few runs fair.
    if (IntStream.rangeClosed(1, task.system().stopLocation())
            .anyMatch(it -> readiness.at(it).isEmpty())
        || parameters.stream().anyMatch(it -> it.sort().isReference())) {
      return OptionalInt.empty();
    }
    List<Clause> read =
        atoms.stream()
            .map(atom -> new Clause(Terms.apply(Op.OR, atom, Terms.not(atom)), property.span()))
            .toList();
    Invariant reading =
        new Invariant(property.name(), property.span(), read, Invariant.Role.GOAL, task.threads());
    try (Workers workers = assignment.workers()) {
      return FiniteInstance.of(task, List.of(reading), workers, assignment.budget().cancellation())
          .filter(
              finite ->
                  FiniteInstance.canCover(reading)
                      && finite.proves(() -> finite.states() < MOST_STATES_OF_A_PROOF))
          .map(finite -> new SmallInstance(finite, task.threads()))
          .filter(SmallInstance::triesAllChoices)
          .map(
              instance -> holds(property, new StateSpace(instance, readiness), assignment.budget()))
          .orElse(OptionalInt.empty());
    } catch (TooLargeException e) {
      return OptionalInt.empty();
    }
  }

  private static OptionalInt holds(Task.Temporal property, StateSpace space, Budget budget) {
    Automaton automaton = new Automaton(new Ltl.Not(property.formula()));
    space.explore(MOST_STATES_OF_A_PROOF, budget);
    List<Map<Variable, Value>> valuations = valuations(property, space.state(0));
    boolean holds =
        space.isClosed()
            && valuations.size() < MOST_VALUATIONS
            && valuations.stream()
                .allMatch(
                    values ->
                        !budget.isSpent()
                            && new Intersection<>(space.graph(automaton, values), automaton)
                                .lasso()
                                .isEmpty());
    return holds ? OptionalInt.of(space.size()) : OptionalInt.empty();
  }

  private void takeTurns(Workers workers) {
    Task task = assignment.task();
    List<Term> atoms =
        open.keySet().stream().flatMap(property -> property.formula().atoms().stream()).toList();
    Readiness readiness = new Readiness(task.system());
    Map<Integer, StateSpace> spaces = new HashMap<>();
    for (int most : ROUNDS) {
      for (int threads : SmallInstance.sizes(task.threads())) {
        if (open.isEmpty() || assignment.budget().isSpent()) {
          return;
        }
        StateSpace space =
            spaces.computeIfAbsent(
                threads,
                count ->
                    new StateSpace(
                        new SmallInstance(assignment, workers, count, atoms), readiness));
        if (space.explore(most, assignment.budget())) {
          List.copyOf(open.keySet()).forEach(property -> search(property, space));
        }
      }
    }
  }

  private void search(Task.Temporal property, StateSpace space) {
    Automaton automaton = open.get(property);
    for (Map<Variable, Value> values : valuations(property, space.state(0))) {
      if (assignment.budget().isSpent()) {
        return;
      }
      Intersection<Optional<Trace.Move>> runs =
          new Intersection<>(space.graph(automaton, values), automaton);
      Optional<Trace> run =
          runs.lasso()
              .map(lasso -> endless(lasso, space))
              .or(() -> runs.decisivePrefix().map(prefix -> finite(prefix, space)));
      if (run.isPresent()) {
        Violation violation = new Violation(assignment.task().system(), property, values);
        found.put(property.name(), violation.confirm(run.get(), space::ready));
        open.remove(property);
        return;
      }
    }
  }

  private static Trace endless(Lasso<Leg<Optional<Trace.Move>>> lasso, StateSpace space) {
    State start = space.state(lasso.all().get(0).link().source());
    return new Trace(start, moves(lasso.all()), moves(lasso.stem()).size());
  }

  private static Trace finite(List<Leg<Optional<Trace.Move>>> prefix, StateSpace space) {
    State start = space.state(prefix.get(0).link().source());
    return new Trace(start, moves(prefix.subList(0, prefix.size() - 1)));
  }

  /** Without "next", no formula can tell that the idle steps are left out. */
  private static List<Trace.Move> moves(List<Leg<Optional<Trace.Move>>> legs) {
    return legs.stream().flatMap(leg -> leg.link().label().stream()).toList();
  }

  private static List<Map<Variable, Value>> valuations(Task.Temporal property, State state) {
    Term atoms = Terms.apply(Op.AND, property.formula().atoms());
    Domains domains = new Domains(state, Domains.numerals(atoms));
    List<Map<Variable, Value>> valuations = List.of(Map.of());
    for (Variable variable : Terms.parameters(atoms)) {
      valuations =
          valuations.stream()
              .flatMap(known -> extensions(known, variable, domains))
              .limit(MOST_VALUATIONS)
              .toList();
    }
    return valuations;
  }

  private static Stream<Map<Variable, Value>> extensions(
      Map<Variable, Value> known, Variable variable, Domains domains) {
    return domains.some(variable).stream()
        .filter(value -> !value.equals(Value.NO_THREAD))
        .map(
            value -> {
              Map<Variable, Value> more = new HashMap<>(known);
              more.put(variable, value);
              return more;
            });
  }
}
