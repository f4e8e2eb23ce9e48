package myriad.engine.result;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import myriad.engine.system.Span;

/**
 * The verification conditions of one clause of a property at one statement. A clause that holds
 * there without any supporting invariant is not listed.
 *
 * @param statement its number; 0 for the initial condition
 * @param claimSpan the clause of the invariant, the assertion, or the statement that may fault
 * @param status {@code PROVED} only if what it uses is proved too, and otherwise {@code BLOCKED}
 * @param time in the solver
 * @param uses the invariants that its proof uses
 */
public record Condition(
    int statement,
    Span statementSpan,
    Span claimSpan,
    Status status,
    Duration time,
    List<String> uses)
    implements Serializable {

  public Condition {
    uses = List.copyOf(uses);
  }
}
