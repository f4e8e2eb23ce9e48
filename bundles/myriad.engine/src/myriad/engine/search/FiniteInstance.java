package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import myriad.engine.execution.States;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A task for a fixed number of threads, restated so that a sweep from a few states covers every
 * run. If such a sweep ends, has left nothing out and has met no fault, its claims are proved.
 */
public final class FiniteInstance {
  private static final int EFFORT_OF_A_TURN = 1000;
  private static final int MOST_THREADS = 32;

  private final Subject given;
  private final Subject checked;
  private final List<State> initial;
  private final Sweep sweep;

  private FiniteInstance(Subject given, Subject checked, List<State> initial, Cancellation stop) {
    this.given = given;
    this.checked = checked;
    this.initial = initial;
    this.sweep = Sweep.forFewestStates(new Space(checked, stop), initial);
  }

  /**
   * The instance, unless the task has no fixed number of threads or too many initial states.
   *
   * @param invariants those to check, of which it takes the ones that it {@linkplain #canCover can}
   */
  public static Optional<FiniteInstance> of(
      Task task, List<Invariant> invariants, Workers workers, Cancellation stop) {
    int threads = task.threads().least();
    if (!task.threads().isFixed()
        || task.system().isNet()
        || !task.plan().skipped().isEmpty()
        || threads > MOST_THREADS
        || task.system().terms().stream()
            .anyMatch(term -> Terms.has(term, FiniteInstance::isEndless))) {
      return Optional.empty();
    }
    List<Invariant> covered = invariants.stream().filter(FiniteInstance::canCover).toList();
    Subject given = new Subject(task.system(), covered, task.threads(), threads);
    return workers
        .ask(task.threads(), bench -> InitialStates.withThreads(bench, task.system(), threads))
        .flatMap(seed -> seed)
        .map(seed -> new InitialCover(given, SeedVariations.plainest(task.system(), seed, stop)))
        .flatMap(
            cover ->
                cover
                    .states()
                    .map(
                        states ->
                            of(
                                task,
                                given,
                                covered,
                                new PartialMaps(cover.partialMaps()),
                                states,
                                stop)));
  }

  private static FiniteInstance of(
      Task task,
      Subject given,
      List<Invariant> invariants,
      PartialMaps maps,
      List<State> states,
      Cancellation stop) {
    TransitionSystem system = task.system();
    List<Invariant> claims = new ArrayList<>(invariants);
    List<Clause> known =
        given.claims().stream()
            .map(it -> new Clause(maps.readsOnlyWritten(it.clause().formula()), system.span()))
            .filter(it -> !Terms.is(it.formula(), Op.TRUE))
            .toList();
    claims.add(new Invariant("", system.span(), known, Invariant.Role.GOAL, task.threads()));
    TransitionSystem checking = system.extended(maps.variables(), maps::checked);
    List<State> initial = new ArrayList<>(states);
    for (Variable keys : maps.variables()) {
      initial.replaceAll(state -> States.withGlobal(state, keys, new Value.FiniteSet(Set.of())));
    }
    return new FiniteInstance(
        given, new Subject(checking, claims, task.threads(), given.threads()), initial, stop);
  }

  /** Whether all instances of a claim can be tried in a state. */
  public static boolean canCover(Invariant invariant) {
    return invariant.role() == Invariant.Role.GOAL
        && invariant.clauses().stream()
            .map(Clause::formula)
            .allMatch(
                formula ->
                    !Terms.has(formula, FiniteInstance::isEndless)
                        && Terms.parameters(formula).stream()
                            .allMatch(FiniteInstance::hasFewValues));
  }

  private static boolean hasFewValues(Variable variable) {
    return variable.sort() == Sort.TID
        || variable.sort() == Sort.BOOL
        || variable.sort().isReference()
        || variable.range().filter(Subrange::isSmall).isPresent();
  }

  /** One state has only some elements, abstract values and cells, and tries only some integers. */
  private static boolean isEndless(Term term) {
    return term.sort()
            .canHold(
                sort -> sort == Sort.ELEM || sort == Sort.ADDR || sort.kind() == Sort.Kind.ABSTRACT)
        || term instanceof Term.ForAll all
            && all.variable().sort() == Sort.INT
            && all.set().isEmpty();
  }

  /** The system that its runs are of. It differs from the task's by variables and checks only. */
  public TransitionSystem system() {
    return checked.system();
  }

  public List<State> initial() {
    return initial;
  }

  /** Goes on while it can still come to a proof, and says whether it has. */
  public boolean proves(BooleanSupplier goesOn) {
    while (isPromising() && sweep.canGoOn() && goesOn.getAsBoolean()) {
      sweep.work(EFFORT_OF_A_TURN);
    }
    return isPromising() && sweep.hasEnded();
  }

  private boolean isPromising() {
    return sweep.isComplete() && sweep.violations.found().isEmpty();
  }

  /** How many states it has stored. */
  public int states() {
    return sweep.states();
  }

  /** Whether it could still end, and no number in it keeps growing. */
  boolean looksFinite() {
    return isPromising() && sweep.looksBounded();
  }

  /** Why it has not ended, if that is for want of room. */
  Optional<String> excuse() {
    return sweep.isFull()
        ? Optional.of(
            "The search of all states has filled its memory with %s, to depth %s."
                .formatted(Counts.of(states(), "state"), sweep.depth()))
        : Optional.empty();
  }

  /** What its runs violate in the task itself. They need not be the shortest. */
  Map<Property, Failure> violations() {
    Map<Property, Failure> found = new LinkedHashMap<>();
    Map<Step, Step> original = new IdentityHashMap<>();
    for (int i = 0; i < system().steps().size(); i++) {
      original.put(system().steps().get(i), given.system().steps().get(i));
    }
    for (Failure failure : sweep.violations.found().values()) {
      State start = failure.trace().start();
      Map<Variable, Value> globals = new HashMap<>(start.globals());
      globals.keySet().retainAll(given.system().globals());
      List<Run.Attempt> attempts =
          failure.trace().moves().stream()
              .map(it -> new Run.Attempt(it.thread(), original.get(it.step()), it.choices()))
              .toList();
      Replays.violations(given, new State(start.universe(), globals, start.locals()), attempts)
          .forEach((property, run) -> found.putIfAbsent(property, Violations.inDoubt(run)));
    }
    return found;
  }
}
