package myriad.engine.task;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The runs that a temporal claim is about. */
public sealed interface Runs extends Serializable {
  /**
   * The weakly fair runs: no thread stays enabled for ever without moving.
   *
   * @param strong the statements that are also strongly fair
   */
  record Fair(Set<Integer> strong) implements Runs {
    public Fair {
      strong = Set.copyOf(strong);
    }
  }

  /**
   * The runs for lock-freedom and wait-freedom: one thread moves infinitely often, with no
   * fairness. The claim is that it never blocks in a call, and returns from each.
   *
   * @param isWaitFree if not, the claim is lock-freedom, and only those runs count in which
   *     finitely many calls return
   * @param operations the procedures whose calls are meant
   * @param inCall that the thread is in one
   * @param neverWaits that it can move if it is
   */
  record Busy(
      boolean isWaitFree, List<String> operations, Variable thread, Term inCall, Term neverWaits)
      implements Runs {
    /** That {@link Variable#ME} is in a call. */
    public Term moverInCall() {
      return Terms.substitute(inCall, Map.of(thread, Terms.ME));
    }
  }
}
