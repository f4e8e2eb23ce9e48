package myriad.engine.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import myriad.engine.analysis.Footprint;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** A system and the claims about it, compiled to moves on partial states. */
final class CompiledSystem {
  /** What a step can change. */
  enum Reach {
    /** At most the progress of the mover's scan. */
    CURSOR,
    /** The locals and the location of the mover. */
    MOVER,
    /** Also the globals, or other threads. */
    OTHERS
  }

  /**
   * A compiled step.
   *
   * @param read the bits of a word on which its effect can depend
   */
  record Transition(Step step, Move move, Reach reach, long read) {}

  /**
   * A move that can be made only where a property is violated.
   *
   * @param step the step that faults; none for a false clause
   */
  record Alarm(Property property, Move move, Optional<Step> step) {}

  private record LocalState(long globals, long word) {
    @Override
    public boolean equals(Object other) {
      return other instanceof LocalState it && globals == it.globals && word == it.word;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(globals * Key.MIXER + word);
    }
  }

  private final Map<LocalState, List<Transition>> possible = new ConcurrentHashMap<>();
  private final TransitionSystem system;
  private final StateLayout layout;
  private final Geometry geometry;
  private final ContextThreads contextThreads;
  private final LocalLiveness lifetimes;
  private final BitField location;
  private final List<List<Transition>> transitions = new ArrayList<>();
  private final List<List<Alarm>> alarms = new ArrayList<>();
  private int temporaries = 1;

  /**
   * Compiles a task to which {@link ViewLimits} does not object.
   *
   * @throws BeyondViewsException if its state is too large
   */
  CompiledSystem(Task task, List<Invariant> invariants) {
    system = task.system();
    List<Term> claims =
        invariants.stream().flatMap(it -> it.clauses().stream()).map(Clause::formula).toList();
    List<Term> terms = new ArrayList<>(system.terms());
    terms.addAll(claims);
    terms.addAll(system.wellFormed());
    system.initialChecks().forEach(check -> terms.add(check.formula()));
    layout = new StateLayout(system, terms, isOrdered(invariants));
    geometry = new Geometry(layout, layout.keepsOrder() ? layout.before() : 0);
    contextThreads = new ContextThreads(layout);
    lifetimes = new LocalLiveness(system, layout, claims);
    location = layout.place(Variable.LOCATION);
    List<Alarm> everywhere = new ArrayList<>();
    for (Invariant invariant : invariants) {
      invariant.clauses().forEach(clause -> everywhere.add(alarm(invariant, clause.formula())));
    }
    for (int at = 0; at <= location.high(); at++) {
      transitions.add(new ArrayList<>());
      alarms.add(new ArrayList<>(everywhere));
    }
    system.steps().forEach(step -> add(step, task.threads()));
  }

  private boolean isOrdered(List<Invariant> invariants) {
    ThreadSetup threadSetup = system.threadSetup();
    return threadSetup.topology() == Topology.RING
        || !threadSetup.named().isEmpty()
        || Constructs.of(system, invariants).has(Construct.ORDER);
  }

  /** One thread of the clause is taken as the mover. */
  private Alarm alarm(Invariant invariant, Term clause) {
    Variable first = Terms.threadParameters(clause).stream().findFirst().orElse(Variable.ME);
    Move move = built(new MoveBuilder(layout, first).require(Terms.not(clause)));
    return new Alarm(Property.of(invariant), move, Optional.empty());
  }

  private void add(Step step, Threads threads) {
    List<Action> actions = step.actions();
    Reach reach = reach(step);
    MoveBuilder moving = builder().perform(actions);
    if (reach != Reach.CURSOR) {
      moving.then(frame -> arrive(frame, step.target()));
    }
    transitions.get(step.statement()).add(new Transition(step, built(moving), reach, read(step)));
    for (int i = 0; i < actions.size(); i++) {
      if (actions.get(i) instanceof Action.Check check) {
        List<Action> failing = new ArrayList<>(actions.subList(0, i));
        failing.add(new Action.Require(Terms.not(check.condition())));
        Property property = Property.of(check, system.span(), threads);
        Alarm alarm = new Alarm(property, built(builder().perform(failing)), Optional.of(step));
        alarms.get(step.statement()).add(alarm);
      }
    }
  }

  /**
   * The bits of a word that a step reads. Pointers and cursors always count, since they constrain
   * the thread's relations to others.
   */
  private long read(Step step) {
    Footprint read = Footprint.readsOf(step.actions());
    long bits = -1;
    for (BitField place : layout.places()) {
      boolean isData =
          place.kind() == BitField.Kind.FINITE || place.kind() == BitField.Kind.INTEGER;
      if (isData && !place.isGlobal() && place != location && !read.includes(place.variable())) {
        bits &= ~place.mask();
      }
    }
    return bits;
  }

  private Move.Progress arrive(MoveFrame frame, int target) {
    int mover = (int) frame.temporary(MoveScope.MOVER);
    frame.write(location, mover, target, false);
    lifetimes.clear(frame.edit(), mover);
    return Move.Progress.DONE;
  }

  private static Reach reach(Step step) {
    if (!Footprint.writesOf(step.actions()).shared().isEmpty()) {
      return Reach.OTHERS;
    }
    boolean moves = step.target() != step.statement();
    for (Action action : step.actions()) {
      for (Variable written : action.written()) {
        moves |= written.kind() == Variable.Kind.LOCAL && !written.equals(Processes.SCANNED);
      }
    }
    return moves ? Reach.MOVER : Reach.CURSOR;
  }

  private Move built(MoveBuilder builder) {
    Move move = builder.build();
    temporaries = Math.max(temporaries, move.temporaries());
    return move;
  }

  MoveBuilder builder() {
    return new MoveBuilder(layout, Variable.ME);
  }

  /** A frame with room for each step and alarm. */
  MoveFrame frame(boolean whole) {
    return new MoveFrame(layout, whole, temporaries);
  }

  TransitionSystem system() {
    return system;
  }

  StateLayout layout() {
    return layout;
  }

  Geometry geometry() {
    return geometry;
  }

  ContextThreads contextThreads() {
    return contextThreads;
  }

  LocalLiveness lifetimes() {
    return lifetimes;
  }

  /** The steps of a thread with this word. */
  List<Transition> transitions(long word) {
    return transitions.get((int) location.code(word));
  }

  /** Those of its steps that the globals and its own locals do not rule out. */
  List<Transition> possible(long globals, long word) {
    LocalState situation = new LocalState(globals, word);
    List<Transition> known = possible.get(situation);
    if (known == null) {
      known =
          transitions(word).stream()
              .filter(it -> isPossible(it, PartialState.of(globals, word)))
              .toList();
      possible.put(situation, known);
    }
    return known;
  }

  private boolean isPossible(Transition transition, PartialState alone) {
    try {
      return Move.run(new Attempt(transition.move(), alone, 0), frame(false))
          != Move.Progress.BLOCKED;
    } catch (UnboundedException e) {
      // Beside other threads, the step may be blocked before it comes to that.
      return true;
    }
  }

  /** The alarms that a thread with this word may raise. */
  List<Alarm> alarms(long word) {
    return alarms.get((int) location.code(word));
  }
}
