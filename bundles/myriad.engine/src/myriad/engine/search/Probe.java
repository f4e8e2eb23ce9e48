package myriad.engine.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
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
 * A brief look at the runs from one initial state: breadth first, and then at random if that has
 * not seen all. It looks for a deadlock, and for states that refute some conjectures. Its effort is
 * counted in evaluations, so it sees the same states on every machine.
 */
public final class Probe {
  private static final int EFFORT_OF_THE_SWEEP = 500;
  private static final int EFFORT_OF_THE_WALKS = 700;
  private static final int EFFORT_FOR_CONJECTURES = 1000;
  private static final int LONGEST_WALK = 150;

  /** A thread in a walk moves this many times in a row, on average. */
  private static final int BURST = 3;

  /** What a probe has seen. The deadlock is a run that the interpreter has taken. */
  public record Sighting(Set<Property> refuted, Optional<Trace> deadlock) {}

  /** A state, and the way to it. */
  private record Node(State state, Node before, Trace.Move move) {}

  private final TransitionSystem system;
  private final Space space;
  private final Map<Step, Impact> watched;
  private final Readiness readiness;
  private final List<Subject.Claim> conjectures;
  private final Set<Subject.Claim> unrefuted = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Property> refuted = new HashSet<>();
  private final Map<Step, Integer> taken = new IdentityHashMap<>();
  private final Random random = new Random(1);
  private Optional<Node> deadlock = Optional.empty();
  private int effort;
  private int effortForConjectures = EFFORT_FOR_CONJECTURES;

  private Probe(Task task, int threads, Cancellation stop) {
    system = task.system();
    // The conjectures must not make steps visible, or keep states apart.
    space = new Space(new Subject(system, List.of(), task.threads(), threads), stop);
    Subject watching = new Subject(system, task.invariants(), task.threads(), threads);
    watched = Impact.ofSteps(watching);
    conjectures = watching.claims();
    unrefuted.addAll(conjectures);
    readiness = new Readiness(system);
  }

  /** Looks at the runs from an initial state. The invariants of the task are the conjectures. */
  public static Sighting from(State initial, Task task, Cancellation stop) {
    Probe probe = new Probe(task, initial.universe().threads(), stop);
    Node start = new Node(probe.withFreeLocks(initial), null, null);
    if (probe.space.subject().wrongValueIn(start.state()).isEmpty()) {
      probe.check(probe.conjectures, start.state());
      probe.explore(start);
    }
    return new Sighting(probe.refuted, probe.deadlock.map(Probe::trace));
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

  private void explore(Node start) {
    effort = EFFORT_OF_THE_SWEEP;
    if (!sweep(start)) {
      effort = EFFORT_OF_THE_WALKS;
      while (goesOn()) {
        walk(start);
      }
    }
  }

  private boolean goesOn() {
    boolean seeksDeadlock = !system.blocking().isEmpty() && deadlock.isEmpty();
    boolean seeksRefutation = !unrefuted.isEmpty() && effortForConjectures > 0;
    return effort > 0 && (seeksDeadlock || seeksRefutation) && !space.stop().isRequested();
  }

  /** Whether it has seen all states. After a private step, only that thread moves if it can. */
  private boolean sweep(Node start) {
    Set<Long> visited = new HashSet<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty() && goesOn()) {
      Node node = waiting.remove();
      Value.Tid mover = moverAfter(node);
      List<Node> next = mover.equals(Value.NO_THREAD) ? List.of() : successors(node, mover);
      for (Node each : next.isEmpty() ? successors(node) : next) {
        if (visited.add(Fingerprint.of(each.state(), moverAfter(each), space.relevance()))) {
          note(each);
          waiting.add(each);
        }
      }
    }
    return waiting.isEmpty();
  }

  private Value.Tid moverAfter(Node node) {
    return node.move() != null && space.impacts().get(node.move().step()).isPrivate()
        ? node.move().thread()
        : Value.NO_THREAD;
  }

  /** A random run, which prefers the steps that have been taken least. */
  private void walk(Node start) {
    Node node = start;
    Value.Tid mover = anyThread();
    for (int length = 0; length < LONGEST_WALK && goesOn(); length++) {
      List<Node> next = successors(node, mover);
      next = next.isEmpty() ? successors(node) : next;
      if (next.isEmpty()) {
        return;
      }
      Collections.shuffle(next, random);
      node =
          random.nextBoolean()
              ? next.get(0)
              : Collections.min(
                  next, Comparator.comparing(it -> taken.getOrDefault(it.move().step(), 0)));
      note(node);
      boolean stays = !moverAfter(node).equals(Value.NO_THREAD) || random.nextInt(BURST) > 0;
      mover = stays ? node.move().thread() : anyThread();
    }
  }

  private Value.Tid anyThread() {
    return new Value.Tid(1 + random.nextInt(space.subject().threads()));
  }

  private List<Node> successors(Node node) {
    List<Node> all = new ArrayList<>();
    for (int thread = 1; thread <= space.subject().threads(); thread++) {
      all.addAll(successors(node, new Value.Tid(thread)));
    }
    if (all.isEmpty() && deadlock.isEmpty() && isDeadlock(node.state())) {
      deadlock = Optional.of(node);
    }
    return all;
  }

  private List<Node> successors(Node node, Value.Tid thread) {
    List<Node> next = new ArrayList<>();
    effort--;
    for (Run.Attempt attempt : space.attempts().of(thread, node.state())) {
      if (!attempt.step().waits()
          && attempt.in(node.state()) instanceof Outcome.Moved moved
          && !Space.overflows(space.impactOf(attempt), moved.after())) {
        effort -= Space.weight(moved.after());
        Trace.Move move = new Trace.Move(thread, attempt.step(), attempt.choices(), moved.after());
        next.add(new Node(moved.after(), node, move));
      }
    }
    return next;
  }

  private void note(Node node) {
    taken.merge(node.move().step(), 1, Integer::sum);
    check(watched.get(node.move().step()).watchers(), node.state());
  }

  private void check(List<Subject.Claim> claims, State state) {
    for (Subject.Claim claim : claims) {
      if (unrefuted.contains(claim) && effortForConjectures > 0) {
        if (claim.instances().falsifying(state).isPresent()) {
          unrefuted.remove(claim);
          refuted.add(claim.property());
        } else {
          effortForConjectures -= claim.rangesOverAddresses() ? 8 : 1;
        }
      }
    }
  }

  /**
   * Whether no thread can move and one is not meant to rest. That must hold whatever a step might
   * choose, and must not be for want of an identity for a new thread.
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
    return !Collections.disjoint(locations, system.blocking())
        && locations.stream()
            .flatMap(at -> space.subject().stepsAt(at).stream())
            .noneMatch(Step::creates)
        && !ghostsMayWake(locations);
  }

  /** Whether the ghost code that runs while threads wait writes something that they wait for. */
  private boolean ghostsMayWake(Set<Integer> locations) {
    Set<Variable> awaited = new HashSet<>();
    locations.forEach(at -> awaited.addAll(Terms.variables(readiness.at(at).orElseThrow())));
    return locations.stream()
        .flatMap(at -> space.subject().stepsAt(at).stream())
        .filter(step -> step.waits() && step.target() == step.statement())
        .flatMap(step -> step.actions().stream())
        .anyMatch(action -> !Collections.disjoint(action.written(), awaited));
  }

  private static Trace trace(Node end) {
    Deque<Trace.Move> moves = new ArrayDeque<>();
    Node node = end;
    for (; node.before() != null; node = node.before()) {
      moves.addFirst(node.move());
    }
    return new Trace(node.state(), List.copyOf(moves), moves.size());
  }
}
