package myriad.engine.analysis;

import java.util.Optional;
import myriad.logic.Variable;

/**
 * A program location with one level of calling context.
 *
 * @param call the call that has led to its procedure, if that has several callers
 */
public record ControlPoint(int location, Optional<Call> call) {
  /** A return site, and the number of the statement that it holds. */
  public record Call(Variable site, int number) {}
}
