package myriad.engine.result;

import java.io.Serializable;
import java.util.List;

/**
 * What a run found out about one property.
 *
 * @param uses the other invariants that its proof uses; if it is blocked, the unproved ones
 * @param failures the evidence for {@code FAILED} and {@code VIOLATED}. For the latter the first is
 *     a real run, and any counter-models to induction follow.
 * @param reason for {@code BLOCKED}, {@code VACUOUS} and {@code UNKNOWN}, a sentence that says why
 *     and what to try; otherwise empty
 */
public record Result(
    Property property,
    Status status,
    Method method,
    List<String> uses,
    List<Failure> failures,
    String reason,
    Figures figures)
    implements Serializable {

  /** The method that gave the status. */
  public enum Method {
    INDUCTION,
    SEARCH
  }

  public Result {
    uses = List.copyOf(uses);
    failures = List.copyOf(failures);
  }

  /** A result that no conditions went into. */
  public Result(
      Property property,
      Status status,
      Method method,
      List<String> uses,
      List<Failure> failures,
      String reason) {
    this(property, status, method, uses, failures, reason, Figures.NONE);
  }

  public Result with(Figures work) {
    return new Result(property, status, method, uses, failures, reason, work);
  }
}
