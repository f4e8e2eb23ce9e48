package myriad.engine.result;

import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import myriad.engine.task.Specification;
import myriad.logic.Value;

/**
 * A history in the sense of linearizability: the calls of a run, in the order of invocation.
 *
 * @param isWrong whether the last to return has a result that no linearization explains
 * @param expected the results that this call could have had
 */
public record History(List<Call> calls, boolean isWrong, List<Value> expected)
    implements Failure.Context {
  /**
   * One call. Steps are counted from 1.
   *
   * @param lastStep that of its return, or 0 if it is still running
   */
  public record Call(
      Value.Tid thread,
      Specification.Operation operation,
      List<Value> arguments,
      int firstStep,
      int lastStep,
      Value resultOrNull)
      implements Serializable {
    public boolean hasReturned() {
      return lastStep > 0;
    }

    public Call returning(int step, Value result) {
      return new Call(thread, operation, arguments, firstStep, step, result);
    }
  }

  /** The call that has returned last. */
  public Call last() {
    return Collections.max(calls, Comparator.comparingInt(Call::lastStep));
  }
}
