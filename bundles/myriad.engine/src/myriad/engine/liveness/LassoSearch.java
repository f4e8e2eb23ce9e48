package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import myriad.engine.liveness.automata.BuchiAutomaton;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.TooLargeException;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Trace;
import myriad.engine.search.ExhaustiveInstance;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Seeding;
import myriad.engine.search.Seeds;
import myriad.engine.system.Processes;
import myriad.engine.task.Invariant;
import myriad.engine.task.Ltl;
import myriad.engine.task.Method;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Sort;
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
   * The state limits of the rounds over all thread counts, so that an infinite instance starves no
   * other.
   */
  private static final List<Integer> ROUNDS = List.of(200, 1500, 10_000);

  /** The memory for a state and its steps in the product with an automaton. */
  private static final int BYTES_OF_A_STATE = 2500;

  private final MethodContext context;
  private final Task task;
  private final Enabledness enabledness;
  private final Map<Task.Temporal, BuchiAutomaton> open = new LinkedHashMap<>();
  private final Map<Property, Result> settled = new HashMap<>();

  private LassoSearch(MethodContext context) {
    this.context = context;
    this.task = context.task();
    this.enabledness = new Enabledness(task.system());
  }

  /** A replayed run or a proof, for each property for which one is found in time. */
  static Map<Property, Result> settle(MethodContext context, List<Task.Temporal> properties) {
    LassoSearch search = new LassoSearch(context);
    for (Task.Temporal property : properties) {
      try {
        search.open.put(property, new BuchiAutomaton(search.violation(property)));
      } catch (TooLargeException e) {
        // Nothing can be found out about this one, which leaves its status as it is.
        continue;
      }
    }
    Budget turn = context.budget().part(context.options().searchBudget());
    try (Workers workers = context.within(turn).workers()) {
      search.takeTurns(workers);
    }
    turn.cancellation().request();
    List.copyOf(search.open.keySet()).forEach(search::exhaust);
    return search.settled;
  }

  /**
   * The negated property. With dynamic threads, those that it names must exist at some time, and
   * always if it reads their locals.
   */
  private Ltl violation(Task.Temporal property) {
    List<Ltl> parts = new ArrayList<>(List.of(new Ltl.Not(property.formula())));
    Term atoms = Terms.apply(Op.AND, property.formula().atoms());
    for (Variable thread :
        task.system().threadSetup().dynamic()
            ? Terms.threadParameters(atoms)
            : List.<Variable>of()) {
      Ltl exists = new Ltl.Atom(Terms.not(Processes.isAbsent(Terms.own(thread))));
      boolean isRead =
          Terms.has(
              atoms,
              it ->
                  it instanceof Term.Local local
                      && !Domains.isControl(local.variable())
                      && local.thread().equals(Terms.own(thread)));
      parts.add(isRead ? Ltl.always(exists) : Ltl.eventually(exists));
    }
    return parts.size() == 1 ? parts.get(0) : new Ltl.And(parts);
  }

  private static boolean namesAddresses(List<Term> atoms) {
    return atoms.stream()
        .flatMap(atom -> Terms.parameters(atom).stream())
        .anyMatch(it -> it.sort().canHold(Sort::isPointer));
  }

  private void takeTurns(Workers workers) {
    List<Term> atoms =
        open.keySet().stream().flatMap(property -> property.formula().atoms().stream()).toList();
    // A variable of a property stands for one record, so then none can be renamed.
    boolean isExact = namesAddresses(atoms);
    Shifts shifts = new Shifts(task.system(), atoms);
    Function<Integer, Seeds> seeds =
        count ->
            isExact
                ? Seeds.of(task, workers, count, atoms, true)
                : Seeds.forgetful(task, workers, count, atoms, shifts.relative());
    UnaryOperator<Trace> real = isExact ? run -> run : shifts::real;
    Map<Integer, StateSpace> spaces = new HashMap<>();
    for (int most : ROUNDS) {
      for (int threads : Seeds.sizes(task.threads())) {
        if (open.isEmpty() || workers.budget().isSpent()) {
          return;
        }
        StateSpace space =
            spaces.computeIfAbsent(
                threads, count -> new StateSpace(seeds.apply(count), enabledness));
        if (space.explore(most, workers.budget())) {
          List.copyOf(open.keySet())
              .forEach(property -> search(property, space, real, workers.budget()));
        }
      }
    }
  }

  /** Decides a property on all states of a finite instance. */
  private void exhaust(Task.Temporal property) {
    Invariant formulas = FiniteInstance.observer(task, property.formula().atoms());
    // Over-approximate enabledness would drop fair runs, which is unsound for a proof.
    if (task.system().threadSetup().dynamic()
        || !IntStream.rangeClosed(1, task.system().stopLocation()).allMatch(enabledness::isExact)
        || !ExhaustiveInstance.canCover(formulas)
        || property.formula().atoms().stream()
            .flatMap(atom -> Terms.parameters(atom).stream())
            .anyMatch(it -> it.sort().isReference())) {
      return;
    }
    int most = (int) (Runtime.getRuntime().maxMemory() / BYTES_OF_A_STATE);
    // The sweep's reductions do not preserve fairness, so it only shows that the seeds suffice.
    Optional<ExhaustiveInstance> finite =
        ExhaustiveInstance.of(context, List.of(formulas), new Seeding(task));
    Optional<StateSpace> space =
        finite
            .filter(it -> it.proves(() -> it.states() < most))
            .map(it -> new StateSpace(it.seeds(), enabledness));
    if (space.isPresent()
        && space.get().explore(most, context.budget())
        && search(property, space.get(), run -> run, context.budget())) {
      Property claim = Property.of(property, task.threads());
      space.get().extent().ifPresent(all -> settled.put(claim, all.proves(claim)));
    }
    if (open.containsKey(property) && task.threads().isFixed() && !context.budget().isSpent()) {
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
  private boolean search(
      Task.Temporal property, StateSpace space, UnaryOperator<Trace> real, Budget budget) {
    List<Map<Variable, Value>> valuations = space.valuations(property);
    boolean holds = StateSpace.areAll(valuations);
    for (Map<Variable, Value> values : valuations) {
      if (budget.isSpent()) {
        return false;
      }
      Intersection<Integer> runs = space.readBy(open.get(property), property.runs(), values);
      Optional<Lasso<Intersection.Leg<Integer>>> lasso = runs.lasso();
      Supplier<Optional<Trace>> endless = () -> lasso.map(space::endless);
      Supplier<Optional<Trace>> finite = () -> runs.decisivePrefix().map(space::finite);
      // For a blocked call, the finite prefix is the clearer counterexample.
      Optional<Trace> run =
          (property.runs() instanceof Runs.Busy
                  ? finite.get().or(endless)
                  : endless.get().or(finite))
              .map(real);
      if (run.isPresent()) {
        Failure failure =
            new Violation(task.system(), property, values).confirm(run.get(), enabledness);
        Property claim = Property.of(property, task.threads());
        settled.put(
            claim,
            new Result(claim, Status.VIOLATED, Method.SEARCH, List.of(), List.of(failure), ""));
        open.remove(property);
        return false;
      }
    }
    return holds;
  }
}
