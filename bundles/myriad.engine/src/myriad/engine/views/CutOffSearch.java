package myriad.engine.views;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import myriad.engine.execution.Interpreter;
import myriad.engine.result.Detail;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Trace;
import myriad.engine.result.ViewProof;
import myriad.engine.search.ExhaustiveInstance;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.SearchThreads;
import myriad.engine.search.SweepResult;
import myriad.engine.system.Construct;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Budget;
import myriad.logic.Instances;
import myriad.logic.State;

/**
 * The search for a cut-off. For k = 1, 2, …, it looks for a violation in the instance of k threads,
 * and for a proof from views of k threads.
 */
final class CutOffSearch {
  private static final int LARGEST_VIEWS = 8;
  private static final int USUAL_CUT_OFF = 2;
  private static final int FEW_STATES = 100_000;

  /** About how many times as long as all before it an instance takes. */
  private static final int GROWTH = 8;

  /** What a stage has taken. */
  private record Cost(Duration time, boolean allMemory) {}

  private final Task task;
  private final List<Invariant> invariants;
  private final ViewResources resources;
  private final CompiledSystem model;
  private final InitialViews initialViews;
  private final List<Property> open;
  private final List<Result> results = new ArrayList<>();
  private String obstacle = "No views prove it, and no run that breaks it was found";
  private int reached;
  private int explored;
  private Duration exploring = Duration.ZERO;
  private Duration abstracting = Duration.ZERO;
  private ViewSet plain;
  private boolean violated;

  private CutOffSearch(Task task, List<Property> properties, ViewResources resources) {
    this.task = task;
    this.resources = resources;
    invariants =
        ViewLimits.goals(task).stream().filter(it -> properties.contains(Property.of(it))).toList();
    model = new CompiledSystem(task, invariants);
    initialViews = new InitialViews(model, resources.budget());
    open = new ArrayList<>(properties);
    plain = new ViewSet(model.layout(), new Precision(0, Precision.Kind.PLAIN));
  }

  /** A result for each of some goals, assertions and the absence of faults. */
  static List<Result> decide(Task task, List<Property> properties, ViewResources resources) {
    try {
      return new CutOffSearch(task, properties, resources).decide();
    } catch (BeyondViewsException e) {
      return properties.stream().map(it -> unknown(it, e.getMessage(), 0)).toList();
    }
  }

  private List<Result> decide() {
    boolean promising = task.system().threadSetup().named().isEmpty();
    for (int k = 1; promising && k <= LARGEST_VIEWS; k++) {
      promising = tryViews(k);
    }
    exploreWhile(() -> true);
    String cause =
        violated
            ? "The method stops at the first violation"
            : resources.budget().isSpent() ? BeyondViewsException.TIME_IS_UP : obstacle;
    open.forEach(property -> results.add(unknown(property, cause, reached)));
    return results;
  }

  /** Tries views of a size. False if time or memory ran out, so that larger views are hopeless. */
  private boolean tryViews(int size) {
    // Small views mostly prove the claims, and then no instance is needed.
    exploreWhile(() -> explored < (size > USUAL_CUT_OFF ? size : size - 1));
    // Contexts cost more than the next instance, in which most errors show.
    if (size > USUAL_CUT_OFF && size - 1 <= ContextThreads.MOST_MEMBERS && hasUniversals()) {
      keepUp();
      abstracting = abstracting.plus(attempt(() -> addContexts(size - 1)).time());
    }
    if (size > USUAL_CUT_OFF) {
      keepUp();
    }
    Precision precision = new Precision(size, Precision.Kind.PLAIN);
    ViewResources share = share();
    Cost cost = attempt(() -> plain = abstractTo(precision, share));
    abstracting = abstracting.plus(cost.time());
    return !cost.allMemory() && !share.budget().isSpent();
  }

  /** Views grow faster than instances, and must not hide an error that needs many threads. */
  private void keepUp() {
    exploreWhile(() -> exploring.multipliedBy(GROWTH).compareTo(abstracting) < 0);
  }

  private void exploreWhile(BooleanSupplier wanted) {
    while (explored < Math.min(PartialState.MOST, task.threads().most()) && wanted.getAsBoolean()) {
      Cost cost = attempt(() -> explored = explore(explored + 1) ? PartialState.MOST : explored);
      exploring = exploring.plus(cost.time());
      explored = cost.allMemory() ? PartialState.MOST : explored + 1;
    }
  }

  /** Runs a stage if there is any point in it. */
  private Cost attempt(Runnable stage) {
    Duration before = resources.budget().remaining();
    boolean full = false;
    try {
      if (!open.isEmpty() && !violated && !resources.budget().isSpent()) {
        stage.run();
      }
    } catch (BeyondViewsException e) {
      obstacle = e.getMessage();
      full = obstacle.equals(BeyondViewsException.MEMORY_IS_FULL);
    }
    return new Cost(before.minus(resources.budget().remaining()), full);
  }

  /** The resources for one stage, which leave some time to the later stages. */
  private ViewResources share() {
    Budget budget = resources.budget();
    return new ViewResources(
        budget.part(budget.remaining().multipliedBy(2).dividedBy(3)),
        resources.executor(),
        resources.jobs());
  }

  /** Without a quantifier, no outside thread can block anything. */
  private boolean hasUniversals() {
    return Constructs.of(task.system(), invariants).has(Construct.QUANTIFIER);
  }

  /** Model-checks the instance of so many threads, and says whether it was too large to finish. */
  private boolean explore(int threads) {
    if (task.threads().equals(Threads.exactly(threads))) {
      initialViews.states(threads).stream().findFirst().ifPresent(this::exhaust);
    }
    List<Property> claimed = open.stream().filter(it -> it.threads().allows(threads)).toList();
    if (claimed.isEmpty()) {
      return false;
    }
    FiniteInstance subject = new FiniteInstance(task.system(), invariants, task.threads(), threads);
    List<State> starts = initialViews.states(threads);
    SweepResult swept = SweepResult.of(subject, starts, true, resources.budget().cancellation());
    Map<Property, Failure> runs = new LinkedHashMap<>(swept.violations());
    initialViews
        .improper(new Precision(threads, Precision.Kind.WHOLE))
        .flatMap(partial -> improperStart(new Unpacking(model, partial).state()))
        .ifPresent(run -> runs.put(subject.noFault(), run));
    runs.keySet().retainAll(claimed);
    runs.forEach((property, run) -> settle(result(property, Status.VIOLATED, List.of(run), "")));
    violated = !runs.isEmpty();
    return !swept.hasEnded();
  }

  /** Proves all that is open of the only instance that is asked about, if that is finite. */
  private void exhaust(State seed) {
    List<Invariant> goals =
        invariants.stream().filter(it -> open.contains(Property.of(it))).toList();
    SearchThreads searchThreads = new SearchThreads(resources.executor(), resources.jobs());
    ExhaustiveInstance.of(task, goals, seed, searchThreads, resources.budget().cancellation())
        .filter(instance -> goals.stream().allMatch(ExhaustiveInstance::canCover))
        .filter(
            instance ->
                instance.proves(() -> instance.looksFinite() || instance.states() < FEW_STATES))
        .map(instance -> new ViewProof(task.threads().least(), instance.states(), false, true))
        .ifPresent(
            proof ->
                List.copyOf(open)
                    .forEach(it -> settle(result(it, Status.PROVED, List.of(), "").with(proof))));
  }

  private Optional<Failure> improperStart(State state) {
    TransitionSystem system = task.system();
    return system.initialChecks().stream()
        .filter(check -> Interpreter.isInitial(system, state))
        .filter(check -> Instances.falsifying(check.formula(), state).isPresent())
        .findFirst()
        .map(
            check ->
                new Failure(
                    0,
                    system.span(),
                    check.span(),
                    "an initial value is undefined or outside its type",
                    true,
                    new Trace(state, List.of()),
                    Map.of()));
  }

  /**
   * Tries the threads that block one statement as context threads, for each in turn, and then all.
   */
  private void addContexts(int size) {
    List<LongPredicate> tracked = new ArrayList<>();
    for (Set<Long> words :
        Blockers.among(model, new Extensions(model.geometry(), plain, resources.budget()))) {
      tracked.add(words::contains);
    }
    tracked.add(word -> true);
    ViewResources share = share();
    for (LongPredicate words : tracked) {
      attempt(() -> abstractTo(new Precision(size, Precision.Kind.CONTEXTS, words), share));
    }
  }

  private ViewSet abstractTo(Precision precision, ViewResources share) {
    reached = Math.max(reached, precision.size());
    ViewFixpoint fixpoint = new ViewFixpoint(model, precision, share);
    ViewSet views = fixpoint.compute(initialViews);

    Set<Property> raised = Alarms.raised(model, fixpoint.extensions(entry -> {}));
    certify(views, open.stream().filter(property -> !raised.contains(property)).toList());
    return views;
  }

  private void certify(ViewSet views, List<Property> properties) {
    if (properties.isEmpty()) {
      return;
    }
    Precision precision = views.precision();
    int count = views.all().stream().mapToInt(view -> Math.max(1, view.contexts().size())).sum();
    Detail proof = new ViewProof(precision.size(), count, precision.hasContexts(), false);
    for (Property property :
        new ViewCertificate(model, initialViews, views).proved(properties, resources)) {
      settle(result(property, Status.PROVED, List.of(), "").with(proof));
    }
  }

  private void settle(Result result) {
    resources.budget().renew();
    results.add(result);
    open.remove(result.property());
  }

  private static Result unknown(Property property, String cause, int reached) {
    return result(
        property, Status.UNKNOWN, List.of(), cause + ". Views reached k = " + reached + ".");
  }

  private static Result result(Property property, Status status, List<Failure> runs, String why) {
    return new Result(property, status, Method.VIEWS, List.of(), runs, why);
  }
}
