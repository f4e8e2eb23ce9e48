package myriad.engine.search;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import myriad.engine.execution.States;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Counts;
import myriad.engine.result.Exhausted;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Proves the claims of a task with a fixed number of threads by exhaustive breadth-first search,
 * from initial states that represent all ({@link InitialCover}). They are proved if the search
 * ends, has tried every value and has met no violation.
 */
public final class ExhaustiveInstance {
  private static final int EFFORT_OF_A_TURN = 1000;
  private static final int MOST_THREADS = 32;

  private final FiniteInstance given;
  private final List<State> initial;
  private final Sweep sweep;

  private ExhaustiveInstance(FiniteInstance given, List<State> initial, Sweep sweep) {
    this.given = given;
    this.initial = initial;
    this.sweep = sweep;
  }

  /**
   * The instance, unless the task has no fixed number of threads or too many initial states.
   *
   * @param invariants those to check, of which it takes the ones that it {@linkplain #canCover can}
   */
  public static Optional<ExhaustiveInstance> of(
      MethodContext context, List<Invariant> invariants, Seeding seeding) {
    Task task = context.task();
    if (!suits(task)) {
      return Optional.empty();
    }
    SearchThreads searchThreads = new SearchThreads(context.executor(), context.options().jobs());
    return seeding
        .one(context)
        .flatMap(
            seed -> of(task, invariants, seed, searchThreads, context.budget().cancellation()));
  }

  /** The same, given any one initial state. */
  public static Optional<ExhaustiveInstance> of(
      Task task,
      List<Invariant> invariants,
      State seed,
      SearchThreads searchThreads,
      Cancellation stop) {
    if (!suits(task)) {
      return Optional.empty();
    }
    Task covered = task.claiming(invariants.stream().filter(ExhaustiveInstance::canCover).toList());
    FiniteInstance given =
        new FiniteInstance(
            task.system(), covered.invariants(), task.threads(), task.threads().least());
    InitialCover cover =
        new InitialCover(given, SeedVariations.plainest(task.system(), seed, stop));
    return cover
        .states()
        .map(
            states ->
                new ExhaustiveInstance(
                    given, states, sweep(covered, cover, states, searchThreads, stop)));
  }

  private static boolean suits(Task task) {
    return task.threads().isFixed()
        && task.threads().least() <= MOST_THREADS
        && !task.system().isNet()
        && task.plan().skipped().isEmpty()
        && task.system().terms().stream()
            .noneMatch(it -> Terms.has(it, ExhaustiveInstance::isEndless));
  }

  /** It runs a system that differs from the task's by the checks of {@link Uninitialised}. */
  private static Sweep sweep(
      Task task,
      InitialCover cover,
      List<State> states,
      SearchThreads searchThreads,
      Cancellation stop) {
    Span span = task.system().span();
    Uninitialised unset = new Uninitialised(cover.uninitialised());
    List<Invariant> claims = new ArrayList<>(task.invariants());
    List<Clause> known =
        task.invariants().stream()
            .flatMap(invariant -> invariant.clauses().stream())
            .map(it -> new Clause(unset.readsOnlyWritten(it.formula()), span))
            .filter(it -> !Terms.is(it.formula(), Op.TRUE))
            .toList();
    claims.add(new Invariant("", span, known, Invariant.Role.GOAL, task.threads()));
    TransitionSystem checking = task.system().extended(unset.markers(), unset::checked);
    FiniteInstance instance =
        new FiniteInstance(checking, claims, task.threads(), task.threads().least());
    return Sweep.forFewestStates(
        new SearchSpace(instance, stop),
        states.stream()
            .map(it -> unset.marked(it, (local, thread) -> cover.isGiven(local, thread, it)))
            .toList(),
        searchThreads);
  }

  /** Whether all instances of a claim can be tried in a state. */
  public static boolean canCover(Invariant invariant) {
    return invariant.role() == Invariant.Role.GOAL
        && invariant.clauses().stream()
            .map(Clause::formula)
            .allMatch(
                formula ->
                    !Terms.has(formula, ExhaustiveInstance::isEndless)
                        && Terms.parameters(formula).stream()
                            .allMatch(ExhaustiveInstance::hasFewValues));
  }

  private static boolean hasFewValues(Variable variable) {
    return variable.sort() == Sort.TID
        || variable.sort() == Sort.BOOL
        || variable.sort().isReference()
        || variable.range().filter(Subrange::isSmall).isPresent();
  }

  /**
   * Whether a term ranges over an infinite domain: a state has only some elements, abstract values
   * and cells, and only some integers are tried. Symmetry reduction cannot see an order of threads
   * inside a computation.
   */
  private static boolean isEndless(Term term) {
    return term.sort()
            .canHold(
                sort -> sort == Sort.ELEM || sort == Sort.ADDR || sort.kind() == Sort.Kind.ABSTRACT)
        || term instanceof Term.ForAll all
            && all.variable().sort() == Sort.INT
            && all.set().isEmpty()
        || term instanceof Term.Computed computed
            && computed.function().terms().stream()
                .anyMatch(
                    it -> Terms.has(it, part -> isEndless(part) || Terms.ordersThreads(part)));
  }

  /**
   * Once it is proved: initial states that stand for all, and a machine that forgets only what no
   * claim can read.
   */
  public Seeds seeds() {
    SearchSpace space = new SearchSpace(given, sweep.space.stop());
    return new Seeds(space.machine(step -> false, step -> false, false), initial);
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

  /** The evidence of the proof, once the search has ended. */
  Exhausted extent() {
    return new Exhausted(states(), sweep.bytes());
  }

  /** Whether it could still end, and no number in it keeps growing. */
  public boolean looksFinite() {
    return isPromising() && sweep.looksBounded();
  }

  /** Why it has not ended, if that is for want of room or time. */
  Optional<String> excuse() {
    return sweep.isFull()
        ? Optional.of(
            "The search of all states has filled its memory with %s. --memory gives it more."
                .formatted(Counts.of(states(), "state")))
        : Optional.of(
                "The search of all states has stored "
                    + Counts.of(states(), "state")
                    + ", and has not ended.")
            .filter(it -> looksFinite() && !sweep.hasEnded());
  }

  /** What its runs violate in the task itself. They need not be the shortest. */
  Map<Property, Failure> violations() {
    Map<Property, Failure> found = new LinkedHashMap<>();
    Map<Step, Step> original = new IdentityHashMap<>();
    List<Step> checking = sweep.space.instance().system().steps();
    for (int i = 0; i < checking.size(); i++) {
      original.put(checking.get(i), given.system().steps().get(i));
    }
    for (Failure failure : sweep.violations.found().values()) {
      State start = States.restricted(failure.trace().start(), given.system().variables());
      List<Schedule.Attempt> attempts =
          failure.trace().moves().stream()
              .map(it -> new Schedule.Attempt(it.thread(), original.get(it.step()), it.choices()))
              .toList();
      Replays.violations(given, start, attempts)
          .forEach((property, run) -> found.putIfAbsent(property, Violations.inDoubt(run)));
    }
    return found;
  }
}
