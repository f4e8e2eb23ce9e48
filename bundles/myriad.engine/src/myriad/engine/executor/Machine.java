package myriad.engine.executor;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * The successor generator: a transition system compiled for one number of threads, over state
 * vectors to which its {@link Reductions} are applied. It is not thread-safe.
 */
public final class Machine {
  /**
   * The most bits of an integer. Repeated squaring would soon make one multiplication outlast the
   * budget.
   */
  public static final int MOST_BITS = 4096;

  /** Receives the successors and faults of a state. A step is known by its index in the system. */
  public interface Listener {
    /**
     * The state is good only until the call returns. The thread may have gone on from the step with
     * some that {@linkplain Reductions#goesFirst go first}.
     */
    void moved(int step, int[] after);

    default void faulted(int step, Action.Check check) {}
  }

  private final TransitionSystem system;
  private final Reductions reductions;
  private final Set<BigInteger> numerals;
  private final Codes codes;
  private final Slots slots;
  private final Choices choices;
  private final Registers registers = new Registers();
  private final FormulaCompiler formulas;
  private final DeadLocals deadLocals;
  private final Symmetry symmetry;

  /** By location. Those of a location are compiled when a thread first gets there. */
  private final CompiledStep[][] steps;

  /** By location, whether some step there goes first, and whether some does not. */
  private final boolean[] hasFirst;

  private final boolean[] hasOther;
  private final boolean[] keepsTurn;

  /** The step that is being taken, and those that go first after it. */
  private final CompiledStep[] running;

  private int merged;
  private int runningIndex;
  private boolean writesOthers;
  private boolean overflowed;
  private int firstMoves;
  private int otherEndings;
  private Listener listener;
  private Packing packing;

  /**
   * Compiles a system.
   *
   * @param numerals the integers to try where a step chooses one, besides those of the state
   */
  public Machine(
      TransitionSystem system, int threads, Reductions reductions, Set<BigInteger> numerals) {
    this(system, new Slots(system, threads, reductions.matters()), reductions, numerals);
  }

  private Machine(
      TransitionSystem system, Slots slots, Reductions reductions, Set<BigInteger> numerals) {
    this.system = system;
    this.reductions = reductions;
    this.numerals = numerals;
    this.slots = slots;
    this.codes = slots.codes();
    this.choices = new Choices(slots, codes, numerals, false);
    this.formulas = new FormulaCompiler(slots);
    this.deadLocals = new DeadLocals(system, slots, codes, reductions);
    this.symmetry = new Symmetry(system.steps(), slots, codes, reductions);
    this.steps = new CompiledStep[system.stopLocation() + 1][];
    this.running = new CompiledStep[steps.length];
    this.hasFirst = new boolean[steps.length];
    this.hasOther = new boolean[steps.length];
    this.keepsTurn = new boolean[system.steps().size()];
    for (int index = 0; index < keepsTurn.length; index++) {
      Step step = system.steps().get(index);
      (reductions.goesFirst().test(step) ? hasFirst : hasOther)[step.statement()] = true;
      keepsTurn[index] = reductions.keepsTurn().test(step);
    }
  }

  /** A machine for another worker thread, with the same encoding of states. */
  public Machine twin() {
    return new Machine(system, slots, reductions, numerals);
  }

  public StateStore newStore() {
    packing =
        packing != null ? packing : FirstPacking.of(system, slots, reductions.renamesThreads());
    return new StateStore(slots, packing);
  }

  public FormulaCompiler formulas() {
    return formulas;
  }

  public Observer observer() {
    return new Observer(slots);
  }

  public int threads() {
    return slots.threads();
  }

  /**
   * Whether some value of a choice or a quantifier was not tried, so that the search is incomplete.
   */
  public boolean hasLeftOut() {
    return registers.leftOut || formulas.hasLeftOut() || overflowed;
  }

  /** Whether a state has been passed over for a number that is too large. */
  public boolean hasOverflowed() {
    return overflowed;
  }

  /** How often it has needed the evaluator, which is far slower than anything else. */
  public long evaluations() {
    return codes.work();
  }

  public long bytes() {
    return codes.bytes();
  }

  /** The reduced form of a state, unless a number in it is too large. */
  public Optional<int[]> encode(State state) {
    try {
      int[] vector = slots.encode(state);
      deadLocals.clearAll(vector);
      symmetry.rename(vector);
      return Optional.of(vector);
    } catch (Codes.TooLarge e) {
      overflowed = true;
      return Optional.empty();
    }
  }

  /** A state whose reduced form this is. */
  public State decode(int[] state) {
    return slots.decode(state);
  }

  public int location(int[] state, int thread) {
    return state[slots.start(thread)];
  }

  /** A state with one thread somewhere else. */
  public int[] relocated(int[] state, int thread, int location) {
    int[] changed = state.clone();
    changed[slots.start(thread)] = location;
    return changed;
  }

  /** Generates the successors of a state, under partial-order reduction. */
  public void expand(int[] state, Listener hearing) {
    for (int thread = 1; thread <= slots.threads(); thread++) {
      if (hasFirst[state[slots.start(thread)]] && goesFirst(state, thread)) {
        expand(state, thread, hearing);
        return;
      }
    }
    if (state[Slots.MOVER] == 0) {
      expandAll(state, hearing);
    } else {
      expand(state, state[Slots.MOVER], hearing);
    }
  }

  private boolean goesFirst(int[] state, int thread) {
    firstMoves = 0;
    otherEndings = 0;
    expand(state, thread, null);
    return firstMoves > 0 && otherEndings == 0;
  }

  /** Tries every step of every thread, whatever the reductions allow. */
  public void expandAll(int[] state, Listener hearing) {
    for (int thread = 1; thread <= slots.threads(); thread++) {
      expand(state, thread, hearing);
    }
  }

  /** Tries every step of one thread. Without a listener, it only counts how they end. */
  public void expand(int[] state, int thread, Listener hearing) {
    listener = hearing;
    registers.thread = thread;
    registers.start = slots.start(thread);
    for (CompiledStep step : stepsAt(state[registers.start])) {
      running[0] = step;
      merged = 0;
      registers.begin(state);
      try {
        step.run();
      } catch (Codes.TooLarge e) {
        overflowed = true;
      }
    }
  }

  /**
   * Statement merging: goes on with steps that all go first, so that the state before them need not
   * be stored. Says whether that state can be skipped: it has a successor and no fault.
   */
  private boolean merges(int location) {
    int moves = firstMoves;
    int faults = otherEndings;
    merged++;
    for (CompiledStep step : stepsAt(location)) {
      running[merged] = step;
      step.run();
    }
    merged--;
    return firstMoves > moves && otherEndings == faults;
  }

  private CompiledStep[] stepsAt(int location) {
    CompiledStep[] known = steps[location];
    return known != null ? known : compileAt(location);
  }

  private CompiledStep[] compileAt(int location) {
    List<CompiledStep> compiled = new ArrayList<>();
    for (int index = 0; index < keepsTurn.length; index++) {
      Step step = system.steps().get(index);
      if (step.statement() == location) {
        TermCompiler terms = new TermCompiler(slots, codes, registers, Map.of());
        compiled.add(
            new CompiledStep(step, terms, choices, reductions.matters(), new Arrival(index, step)));
      }
    }
    steps[location] = compiled.toArray(CompiledStep[]::new);
    return steps[location];
  }

  /** Reduces the state after a step, and tells the listener. */
  private final class Arrival implements CompiledStep.Ending {
    private final int index;
    private final int target;
    private final boolean goesFirst;
    private final boolean mayMerge;
    private final boolean reachesOthers;

    Arrival(int index, Step step) {
      this.index = index;
      this.target = step.target();
      this.goesFirst = reductions.goesFirst().test(step);
      this.mayMerge = hasFirst[target] && !hasOther[target];
      this.reachesOthers =
          step.actions().stream()
              .anyMatch(
                  action ->
                      action instanceof Action.Broadcast
                          || action instanceof Action.Assign assign
                              && assign.target() instanceof Term.Local local
                              && !local.thread().equals(Terms.ME));
    }

    @Override
    public void moved(int[] after) {
      if (listener == null) {
        firstMoves += goesFirst ? 1 : 0;
        otherEndings += goesFirst ? 0 : 1;
        return;
      }
      firstMoves++;
      if (merged == 0) {
        runningIndex = index;
        writesOthers = reachesOthers;
      }
      if (mayMerge && merges(target)) {
        return;
      }
      after[Slots.MOVER] = keepsTurn[index] ? registers.thread : 0;
      if (writesOthers) {
        deadLocals.clearAll(after);
      } else {
        deadLocals.clear(after, registers.thread);
      }
      writesOthers |= symmetry.rename(after);
      listener.moved(runningIndex, after);
    }

    @Override
    public void faulted(Action.Check check) {
      otherEndings++;
      if (listener != null && merged == 0) {
        listener.faulted(index, check);
      }
    }
  }

  /** While a listener is called: the thread that moves, by its name in the state before. */
  public int thread() {
    return registers.thread;
  }

  /** While a listener is called: changes the row of the state before into that of the one after. */
  boolean update(Packing form, int[] row, int start, int[] before, int[] after) {
    return writesOthers
        ? form.update(row, start, before, after, 0, after.length)
        : form.update(row, start, before, after, 0, slots.start(1))
            & form.update(
                row, start, before, after, registers.start, slots.start(registers.thread + 1));
  }

  /** While a listener is called: the steps, and what they have chosen, by the names before them. */
  List<CompiledStep> running() {
    return Arrays.asList(running).subList(0, merged + 1);
  }

  Symmetry symmetry() {
    return symmetry;
  }
}
