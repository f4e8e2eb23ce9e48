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
   * Those in which no thread can move for ever and never does.
   *
   * @param strong statements that a thread also takes if it can again and again
   */
  record Fair(Set<Integer> strong) implements Runs {
    public Fair {
      strong = Set.copyOf(strong);
    }
  }

  /**
   * Those in which one thread moves for ever, fair or not. The claim is that it never waits in a
   * call, and leaves each.
   *
   * @param isWaitFree if not, only the runs count in which finitely many calls return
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
