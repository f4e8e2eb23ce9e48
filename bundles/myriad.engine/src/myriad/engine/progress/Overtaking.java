package myriad.engine.progress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.analysis.Footprint;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SampleRuns;
import myriad.engine.symbolic.DeadlockFreedom;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Proves a response property by bounded overtaking. Suppose that a thread waits for the goal for
 * ever. No other thread overtakes it twice, and then all loops that write anything terminate. So
 * eventually every thread is blocked or spins, which a {@link WaitOrder} rules out.
 */
public final class Overtaking {
  private static final int THREADS = 3;

  private final Task.Temporal property;
  private final Response response;
  private final MethodContext known;
  private final Variable thread;

  /**
   * The thread that is supposed to wait for ever. Unless it has a name, it is a ghost variable with
   * an arbitrary value.
   */
  private final Term waiter;

  private final TransitionSystem system;

  private Overtaking(
      Task.Temporal property, Response response, MethodContext known, Variable thread) {
    this.property = property;
    this.response = response;
    this.known = known;
    this.thread = thread;
    TransitionSystem given = known.task().system();
    Variable ghost = Variable.global("waiting thread", Sort.TID);
    boolean isNamed = given.threadSetup().isName(thread);
    this.waiter = Terms.own(isNamed ? thread : ghost);
    this.system =
        isNamed
            ? given
            : given.extended(
                List.of(ghost), List.of(Terms.notEqual(waiter, Terms.NO_THREAD)), given.steps());
  }

  /** A proof, if one is found. */
  public static Optional<Result> prove(Task.Temporal property, MethodContext known) {
    TransitionSystem system = known.task().system();
    try {
      return Response.of(property.formula()).stream()
          .filter(it -> DeadlockFreedom.obstacle(system, system.waits().possible()).isEmpty())
          .flatMap(
              it ->
                  it.threads(system).stream()
                      .map(thread -> new Overtaking(property, it, known, thread)))
          .flatMap(it -> it.prove().stream())
          .findFirst();
    } catch (UnsupportedFormulaException e) {
      return Optional.empty();
    }
  }

  private Optional<Result> prove() {
    Task task = known.task().with(system, List.of());
    Loops loops = Loops.within(system, statement -> true);
    Optional<WaitOrder.Goals> ofOrder;
    LoopArguments arguments;
    List<Term> goals = new ArrayList<>();
    try (Workers workers = known.workers()) {
      Optional<SampleRuns> samples =
          SampleRuns.of(task, workers, THREADS, property.formula().atoms(), true);
      if (samples.isEmpty()) {
        return Optional.empty();
      }
      BitSet pending = Wait.of(response, thread, system, List.of(samples.get())).pending();
      arguments = new LoopArguments(system, samples.get(), loops, false);
      bounded(pending, loops, arguments).ifPresent(arguments::add);
      goals.addAll(confining(pending));
      ofOrder =
          Optional.of(goals)
              .filter(
                  it ->
                      it.stream().allMatch(samples.get()::alwaysHolds)
                          && arguments.endsAll(silence()))
              .flatMap(
                  it ->
                      WaitOrder.goals(stuckThreads(pending, loops), task, samples.get(), workers));
      if (ofOrder.isEmpty()) {
        return Optional.empty();
      }
      goals.addAll(ofOrder.get().open());
    }
    return new Lemmas(known)
        .derive(arguments.instrumented(property.span()), property.name(), goals)
        .map(
            it ->
                new Result(
                        Property.of(property, task.threads()),
                        Status.PROVED,
                        Method.INFER,
                        List.of(),
                        List.of(),
                        "")
                    .with(arguments.proof())
                    .derivedBy(List.of(it)))
        .map(ofOrder.get()::completing);
  }

  /** That the thread is at some statements for as long as the goal is still to come. */
  private List<Term> confining(BitSet pending) {
    BitSet next = new BitSet();
    system.steps().stream()
        .filter(it -> pending.get(it.statement()))
        .forEach(it -> next.set(it.target()));
    if (response.trigger().isEmpty()) {
      system.threadSetup().named().stream()
          .filter(it -> it.variable().equals(thread))
          .findAny()
          .map(it -> List.of(it.start()))
          .orElse(system.threadSetup().starts())
          .forEach(next::set);
    }
    next.andNot(pending);
    Term own = Terms.own(thread);
    return Stream.concat(
            response.trigger().stream()
                .map(
                    it ->
                        Terms.implies(
                            Terms.and(it, Response.not(response.goal())),
                            ControlGraph.isAtStatements(own, pending))),
            Stream.of(Terms.implies(ControlGraph.isAtStatements(own, next), response.goal())))
        .toList();
  }

  /**
   * The bound on overtaking: no thread leaves the pending statements twice while the waiter stays
   * in one loop among them, or at one that can block. By fairness, it stays at no other.
   */
  private Optional<TerminationArgument> bounded(
      BitSet pending, Loops loops, LoopArguments arguments) {
    BitSet looping = Loops.within(system, pending::get).stepsToEnd();
    BitSet stations = new BitSet();
    system.waits().possible().stream().filter(pending::get).forEach(stations::set);
    looping.stream().forEach(it -> stations.set(system.steps().get(it).statement()));
    stations.set(system.stopLocation(), pending.get(system.stopLocation()));
    BitSet arriving = new BitSet();
    BitSet leaving = new BitSet();
    for (Step step : system.steps()) {
      int index = loops.indexOf(step);
      arriving.set(index, stations.get(step.target()) && !looping.get(index));
      leaving.set(index, pending.get(step.statement()) && !pending.get(step.target()));
    }
    BitSet live = loops.steps();
    Term isWaiter = Terms.equal(waiter, Terms.ME);
    Term waits = ControlGraph.isAtStatements(waiter, stations);
    return arguments.byRetries(
        leaving,
        ending ->
            new TerminationArgument(live, ending, Optional.empty(), arriving, isWaiter, waits));
  }

  /** Whether a step is silent: it writes nothing that another step can observe. */
  private Predicate<Step> silence() {
    boolean seesLocations =
        Footprint.readsOf(Step.actionsOf(system.steps())).includes(Variable.LOCATION);
    return step ->
        !seesLocations
            && step.actions().stream()
                .allMatch(
                    action ->
                        !(action instanceof Action.Allocate)
                            && action.written().stream()
                                .allMatch(it -> it.kind() == Variable.Kind.LOGICAL));
  }

  /**
   * That the thread is not pending if each one cannot move, or spins. Silent steps commute, so all
   * that spin can be about to take a step with a guard at the same time, if their loops have one.
   */
  private StuckThreads stuckThreads(BitSet pending, Loops loops) {
    List<Term> stuck =
        new ArrayList<>(
            StuckThreads.of(DeadlockFreedom.of(system, system.waits().possible(), Set.of()), system)
                .stuck());
    BitSet guarded = loops.steps();
    loops.steps().stream()
        .filter(it -> GuardLiterals.of(guard(it)).equals(List.of(Terms.TRUE)))
        .forEach(guarded::clear);
    guarded.or(loops.stepsWithout(guarded));
    guarded.stream()
        .forEach(
            it -> {
              int statement = system.steps().get(it).statement();
              stuck.add(Terms.and(new Term.At(Terms.ME, statement, statement), guard(it)));
            });
    return new StuckThreads(
        stuck, Terms.not(ControlGraph.isAtStatements(Terms.own(thread), pending)));
  }

  private Term guard(int step) {
    return Readiness.ofAny(List.of(system.steps().get(step))).orElse(Terms.TRUE);
  }
}
