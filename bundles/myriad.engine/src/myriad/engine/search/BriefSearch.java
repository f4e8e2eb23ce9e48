package myriad.engine.search;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.execution.Interpreter;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RandomRun;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Task;
import myriad.logic.Evaluator;
import myriad.logic.LeapFields;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A short bounded search from one initial state: breadth first, and then by random walks if that
 * has not seen every state. It looks for a deadlock, and for states that refute some conjectures.
 * Its effort is counted in steps, so it is deterministic.
 */
public final class BriefSearch implements Machine.Listener {
  private static final int EFFORT_OF_THE_SWEEP = 2000;
  private static final int EFFORT_OF_THE_WALKS = 4000;
  private static final int EFFORT_FOR_CONJECTURES = 6000;
  private static final int EFFORT_OF_AN_EVALUATION = 4;
  private static final int LONGEST_WALK = 150;
  private static final int BURST = 3;

  /** What the search has found. The deadlock is a run that the interpreter has replayed. */
  public record Findings(Set<Property> refuted, Optional<Trace> deadlock) {}

  private final TransitionSystem system;
  private final SearchSpace space;
  private final BitSet privateSteps;
  private final Readiness readiness;
  private final State start;
  private final Set<FiniteInstance.Claim> unrefuted =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Property> refuted = new HashSet<>();
  private final int[] taken;
  private Optional<Trace> deadlock = Optional.empty();
  private Machine machine;
  private ClaimChecks checks;
  private StateStore store;
  private int current;
  private int moves;

  /**
   * The evaluations spent on conjectures. They count against the conjectures' effort, not the
   * search's.
   */
  private long excused;

  private long effortForConjectures = EFFORT_FOR_CONJECTURES;

  private BriefSearch(Task task, State initial, Cancellation stop) {
    int threads = initial.universe().threads();
    system = task.system();
    space =
        new SearchSpace(
            new FiniteInstance(system, task.invariants(), task.threads(), threads), stop);
    // The conjectures must not make steps visible.
    privateSteps =
        new SearchSpace(new FiniteInstance(system, List.of(), task.threads(), threads), stop)
            .privateSteps();
    readiness = new Readiness(system);
    start = withFreeLocks(initial);
    taken = new int[system.steps().size()];
  }

  /** Looks at the runs from an initial state. The invariants of the task are the conjectures. */
  public static Findings from(State initial, Task task, Cancellation stop) {
    BriefSearch probe = new BriefSearch(task, initial, stop);
    if (probe.space.instance().wrongValueIn(probe.start).isEmpty()) {
      probe.explore();
    }
    return new Findings(probe.refuted, probe.deadlock);
  }

  /** A solver may leave any cell locked, which nobody means by not mentioning its lock. */
  private State withFreeLocks(State initial) {
    State state = initial;
    for (int address = 1; address <= initial.universe().addresses(); address++) {
      State freed = new Slot.OfCell(LeapFields.LOCKS, new Value.Addr(address)).cleared(state);
      state = freed.equals(state) || !Interpreter.isInitial(system, freed) ? state : freed;
    }
    return state;
  }

  private void explore() {
    for (FiniteInstance.Claim claim : space.instance().claims()) {
      if (claim.instances().falsifying(start).isPresent()) {
        refuted.add(claim.property());
      } else {
        unrefuted.add(claim);
      }
    }
    if (seeks() && !sweep() && seeks()) {
      walk();
    }
  }

  private boolean seeks() {
    boolean seeksDeadlock = !system.waits().blocking().isEmpty() && deadlock.isEmpty();
    boolean seeksRefutation = !unrefuted.isEmpty() && effortForConjectures > 0;
    return (seeksDeadlock || seeksRefutation) && !space.stop().isRequested();
  }

  private boolean goesOn(long steps, int most) {
    return steps + EFFORT_OF_AN_EVALUATION * (machine.evaluations() - excused) < most && seeks();
  }

  private void use(Machine other) {
    machine = other;
    checks = new ClaimChecks(space, machine);
    excused = 0;
  }

  /**
   * Searches breadth first, and says whether it has seen all states. After a private step, only
   * that thread moves if it can.
   */
  private boolean sweep() {
    Set<Step> keepingTurn = Collections.newSetFromMap(new IdentityHashMap<>());
    privateSteps.stream().mapToObj(system.steps()::get).forEach(keepingTurn::add);
    use(space.machine(keepingTurn::contains, step -> false, true));
    store = machine.newStore();
    machine.encode(start).ifPresent(first -> store.add(first, -1));
    for (; current < store.size() && goesOn(current + moves, EFFORT_OF_THE_SWEEP); current++) {
      int before = moves;
      int[] state = store.get(current);
      machine.expand(state, this);
      if (moves == before) {
        machine.expandAll(state, this);
      }
      if (moves == before) {
        lookForDeadlock(state, () -> store.pathTo(current).stream().map(store::get).toList());
      }
    }
    return current == store.size();
  }

  @Override
  public void moved(int step, int[] after) {
    if (!system.steps().get(step).waits()) {
      moves++;
      if (store.size() == store.add(after, current)) {
        note(step, after);
      }
    }
  }

  /** Random runs, which prefer the steps that have been taken least. */
  private void walk() {
    use(space.machine(step -> false, step -> false, false));
    RandomRun.Weights weights =
        (thread, step) -> system.steps().get(step).waits() ? 0 : 1 + 20.0 / (1 + taken[step]);
    RandomRun run = new RandomRun(machine, new Random(1), weights, check -> {});
    run.startAt(start);
    while (!run.path().isEmpty() && goesOn(run.steps(), EFFORT_OF_THE_WALKS)) {
      if (run.path().size() > LONGEST_WALK) {
        run.startAt(start);
      } else if (run.moveInBursts(BURST, privateSteps::get)) {
        note(run.lastStep(), run.here());
      } else {
        lookForDeadlock(run.here(), run::path);
        run.startAt(start);
      }
    }
  }

  private void note(int step, int[] state) {
    taken[step]++;
    if (effortForConjectures > 0) {
      long evaluations = machine.evaluations();
      long before = checks.checks();
      for (FiniteInstance.Claim claim : checks.falseAfter(step, state, unrefuted::contains)) {
        unrefuted.remove(claim);
        refuted.add(claim.property());
      }
      evaluations = machine.evaluations() - evaluations;
      excused += evaluations;
      effortForConjectures -= checks.checks() - before + EFFORT_OF_AN_EVALUATION * evaluations;
    }
  }

  private void lookForDeadlock(int[] state, Supplier<List<int[]>> path) {
    if (deadlock.isEmpty() && isDeadlock(machine.decode(state))) {
      deadlock =
          Optional.of(RealRun.along(machine, start, path.get()).trace())
              .filter(run -> isDeadlock(run.end()))
              .map(run -> new Trace(start, run.moves(), run.moves().size()));
    }
  }

  /**
   * Whether no thread can move and one is blocked where it must not stay. That must hold whatever a
   * step might choose, and must not be for want of an identity for a new thread.
   */
  private boolean isDeadlock(State state) {
    Set<Integer> locations = new HashSet<>();
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      Evaluator evaluator = new Evaluator(state, Map.of(Variable.ME, thread));
      if (readiness.at(state.location(thread)).map(evaluator::holds).orElse(true)) {
        return false;
      }
      locations.add(state.location(thread));
    }
    return !Collections.disjoint(locations, system.waits().blocking())
        && locations.stream()
            .flatMap(at -> space.instance().stepsAt(at).stream())
            .noneMatch(Step::creates)
        && !ghostsMayWake(locations);
  }

  /** Whether the ghost code that runs while threads wait writes something that they wait for. */
  private boolean ghostsMayWake(Set<Integer> locations) {
    Set<Variable> awaited = new HashSet<>();
    locations.forEach(at -> awaited.addAll(Terms.variables(readiness.at(at).orElseThrow())));
    return locations.stream()
        .flatMap(at -> space.instance().stepsAt(at).stream())
        .filter(step -> step.waits() && step.target() == step.statement())
        .flatMap(step -> step.actions().stream())
        .anyMatch(action -> !Collections.disjoint(action.written(), awaited));
  }
}
