package myriad.engine.analysis;

import java.util.Optional;
import myriad.logic.Variable;

/**
 * Where a thread is.
 *
 * @param call the one that has led to its procedure, if that has several
 */
public record ControlPoint(int location, Optional<Call> call) {
  /** A return site, and the number of the statement that it holds. */
  public record Call(Variable site, int number) {}
}
