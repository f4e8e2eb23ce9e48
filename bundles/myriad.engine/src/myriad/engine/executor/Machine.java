package myriad.engine.executor;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import myriad.engine.executor.TermCompiler.Code;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A system with one number of threads, compiled. Its states are reduced. It belongs to one thread.
 */
public final class Machine {
  /** Hears what the threads can do in a state. A step is known by its place in the system. */
  public interface Listener {
    /** The state is good only until the call returns. */
    void moved(int step, int[] after);

    void faulted(int step, Action.Check check);
  }

  private final TransitionSystem system;
  private final Reductions reductions;
  private final Codes codes = new Codes();
  private final Slots slots;
  private final Choices choices;
  private final Registers ofSteps = new Registers();
  private final Registers ofClaims = new Registers();
  private final DeadLocals deadLocals;
  private final Symmetry symmetry;

  /** By location. Those of a location are compiled when a thread first gets there. */
  private final CompiledStep[][] steps;

  /** By location, whether some step there may go first. */
  private final boolean[] hasFirst;

  private boolean overflowed;
  private int firstMoves;
  private int otherEndings;
  private Listener listener;
  private CompiledStep running;

  /**
   * Compiles a system.
   *
   * @param numerals the integers to try where a step chooses one, besides those of the state
   */
  public Machine(
      TransitionSystem system, int threads, Reductions reductions, Set<BigInteger> numerals) {
    this.system = system;
    this.reductions = reductions;
    this.slots = new Slots(system, threads, reductions.matters(), codes);
    this.choices = new Choices(slots, codes, numerals, false);
    this.deadLocals = new DeadLocals(system, slots, codes, reductions);
    this.symmetry = new Symmetry(slots, codes, reductions);
    this.steps = new CompiledStep[system.stopLocation() + 1][];
    this.hasFirst = new boolean[steps.length];
    system.steps().stream()
        .filter(reductions.goesFirst())
        .forEach(step -> hasFirst[step.statement()] = true);
  }

  public StateStore newStore() {
    return new StateStore(slots);
  }

  /** Whether a step or a claim has had more values than were tried. */
  public boolean hasLeftOut() {
    return ofSteps.leftOut || ofClaims.leftOut || overflowed;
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
      clearAll(vector);
      symmetry.rename(vector);
      return Optional.of(vector);
    } catch (Codes.TooLarge e) {
      overflowed = true;
      return Optional.empty();
    }
  }

  /** Whether every thread may move in a state, and not only one that has taken a private step. */
  public static boolean isOpenToAll(int[] state) {
    return state[Slots.MOVER] == 0;
  }

  /** Tries every step of each thread that has to be considered. */
  public void expand(int[] state, Listener hearing) {
    for (int thread = 1; thread <= slots.threads(); thread++) {
      if (hasFirst[state[slots.start(thread)]] && goesFirst(state, thread)) {
        expand(state, thread, hearing);
        return;
      }
    }
    expandAll(state, hearing);
  }

  private boolean goesFirst(int[] state, int thread) {
    firstMoves = 0;
    otherEndings = 0;
    expand(state, thread, null);
    return firstMoves > 0 && otherEndings == 0;
  }

  void expandAll(int[] state, Listener hearing) {
    int mover = state[Slots.MOVER];
    for (int thread = Math.max(mover, 1);
        thread <= (mover == 0 ? slots.threads() : mover);
        thread++) {
      expand(state, thread, hearing);
    }
  }

  /** Tries every step of one thread. Without a listener, it only counts how they end. */
  public void expand(int[] state, int thread, Listener hearing) {
    listener = hearing;
    ofSteps.thread = thread;
    ofSteps.start = slots.start(thread);
    for (CompiledStep step : stepsAt(state[ofSteps.start])) {
      running = step;
      ofSteps.begin(state);
      try {
        step.run();
      } catch (Codes.TooLarge e) {
        overflowed = true;
      }
    }
  }

  private CompiledStep[] stepsAt(int location) {
    if (steps[location] == null) {
      steps[location] =
          IntStream.range(0, system.steps().size())
              .filter(index -> system.steps().get(index).statement() == location)
              .mapToObj(this::compile)
              .toArray(CompiledStep[]::new);
    }
    return steps[location];
  }

  private CompiledStep compile(int index) {
    Step step = system.steps().get(index);
    boolean keepsTurn = reductions.keepsTurn().test(step);
    boolean goesFirst = reductions.goesFirst().test(step);
    boolean writesOthers =
        step.actions().stream()
            .anyMatch(
                action ->
                    action instanceof Action.Broadcast
                        || action instanceof Action.Assign assign
                            && assign.target() instanceof Term.Local local
                            && !local.thread().equals(Terms.ME));
    return new CompiledStep(
        step,
        new TermCompiler(slots, codes, ofSteps, Map.of()),
        choices,
        reductions.matters(),
        new CompiledStep.Ending() {
          @Override
          public void moved(int[] after) {
            if (listener == null) {
              firstMoves += goesFirst ? 1 : 0;
              otherEndings += goesFirst ? 0 : 1;
              return;
            }
            after[Slots.MOVER] = keepsTurn ? ofSteps.thread : 0;
            if (writesOthers) {
              clearAll(after);
            } else {
              deadLocals.clear(after, ofSteps.thread);
            }
            symmetry.rename(after);
            listener.moved(index, after);
          }

          @Override
          public void faulted(Action.Check check) {
            if (listener == null) {
              otherEndings++;
            } else {
              listener.faulted(index, check);
            }
          }
        });
  }

  private void clearAll(int[] state) {
    for (int thread = 1; thread <= slots.threads(); thread++) {
      deadLocals.clear(state, thread);
    }
  }

  /** A test of whether a formula holds for the values that are tried for its variables. */
  public Predicate<int[]> compile(Term formula) {
    Choices values =
        new Choices(slots, codes, Domains.numerals(formula), Domains.readsHashCodes(formula));
    Code code =
        forAll(
            Terms.parameters(formula),
            formula,
            values,
            new TermCompiler(slots, codes, ofClaims, Map.of()));
    return state -> {
      ofClaims.begin(state);
      try {
        return code.value() != 0;
      } catch (Codes.TooLarge e) {
        ofClaims.leftOut = true;
        return true;
      }
    };
  }

  private Code forAll(List<Variable> variables, Term formula, Choices values, TermCompiler outer) {
    if (variables.isEmpty()) {
      return outer.compile(formula);
    }
    Variable variable = variables.get(0);
    TermCompiler inner = outer.binding(variable);
    int place = inner.scope().get(variable);
    Code body = forAll(variables.subList(1, variables.size()), formula, values, inner);
    int[] threads = IntStream.rangeClosed(1, slots.threads()).toArray();
    Function<Registers, int[]> range =
        variable.sort() == Sort.TID ? registers -> threads : values.of(variable);
    return () -> {
      for (int value : range.apply(ofClaims)) {
        ofClaims.bindings[place] = value;
        if (!ofClaims.mayTry()) {
          return 1;
        } else if (body.value() == 0) {
          return 0;
        }
      }
      return 1;
    };
  }

  /** While a listener is called: the thread that moves, by its name in the state before. */
  int thread() {
    return ofSteps.thread;
  }

  /** While a listener is called: the step, and what it has chosen, by the names before it. */
  CompiledStep running() {
    return running;
  }

  Symmetry symmetry() {
    return symmetry;
  }
}
