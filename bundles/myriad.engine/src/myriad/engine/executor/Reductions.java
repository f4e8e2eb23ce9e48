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
 * What an executor may forget or rename.
 *
 * @param matters whether a global or a temporary can influence a test or a claim
 * @param live the locals of a thread that can still be read. A return site that decides which they
 *     are comes first.
 * @param keepsTurn whether no other thread need move right after a step
 * @param goesFirst whether no other thread need move while one has only such steps. They form no
 *     loop.
 * @param renamesThreads whether nothing reads the order of the threads
 */
public record Reductions(
    Predicate<Variable> matters,
    BiFunction<Value.Tid, State, List<Variable>> live,
    Predicate<Step> keepsTurn,
    Predicate<Step> goesFirst,
    boolean renamesThreads,
    Addresses addresses) {
  /** What becomes of the names of cells and records. */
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
