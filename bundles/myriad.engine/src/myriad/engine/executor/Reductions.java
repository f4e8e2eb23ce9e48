package myriad.engine.executor;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The state-space reductions that a {@link Machine} may apply.
 *
 * @param matters the cone of influence: whether a global or a temporary can influence a test or a
 *     claim
 * @param live the live locals of a thread. A return site that decides which they are comes first.
 * @param keepsTurn partial-order reduction: whether no other thread need move right after a step
 * @param goesFirst partial-order reduction: whether no other thread need move while one has only
 *     such steps, which are then an ample set. They form no loop.
 * @param renamesThreads symmetry reduction: whether nothing reads the order of the threads
 */
public record Reductions(
    Predicate<Variable> matters,
    BiFunction<Value.Tid, State, List<Variable>> live,
    Predicate<Step> keepsTurn,
    Predicate<Step> goesFirst,
    boolean renamesThreads,
    Addresses addresses) {
  /** Heap symmetry reduction: what becomes of the addresses of cells and records. */
  public enum Addresses {
    KEPT,
    RENAMED,
    /** They are renamed, and those that no variable reaches are dropped. */
    COLLECTED
  }

  /** Keeps every variable and every interleaving. */
  public static Reductions onlyOf(Addresses addresses, TransitionSystem system) {
    return new Reductions(
        variable -> true,
        (thread, state) -> system.locals(),
        step -> false,
        step -> false,
        false,
        addresses);
  }
}
