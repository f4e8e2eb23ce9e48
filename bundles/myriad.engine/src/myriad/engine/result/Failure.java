package myriad.engine.result;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A counterexample: a trace at whose end a claim is false, or whose last move faults.
 *
 * @param statement the number of the statement that breaks the claim; 0 for the initial condition
 * @param statementSpan that statement, or the start of the program
 * @param claimSpan the clause of the invariant, the assertion, or the statement that faults
 * @param message one sentence without a position, which stands alone in a list of problems
 * @param reachable whether the trace starts in an initial state. If not, it is a counterexample to
 *     induction: one move, from a state where all the assumed invariants hold.
 * @param witness the values of the claim's variables for which it is false
 */
public record Failure(
    int statement,
    Span statementSpan,
    Span claimSpan,
    String message,
    boolean reachable,
    Trace trace,
    Map<Variable, Value> witness,
    Context contextOrNull)
    implements Serializable {
  /** Extra evidence that only some kinds of failure have. */
  public sealed interface Context extends Serializable permits Flaw, History, Unwritten {}

  /** The formula of a claim that stands in no source. */
  public record Unwritten(Term formula) implements Context {}

  public Failure {
    witness = Map.copyOf(witness);
  }

  /** A failure without a {@link Context}. */
  public Failure(
      int statement,
      Span statementSpan,
      Span claimSpan,
      String message,
      boolean reachable,
      Trace trace,
      Map<Variable, Value> witness) {
    this(statement, statementSpan, claimSpan, message, reachable, trace, witness, null);
  }

  /** What is wrong with a diagram. The claim is then the node or edge, or else the property. */
  public Optional<Flaw> flaw() {
    return contextOrNull instanceof Flaw flaw ? Optional.of(flaw) : Optional.empty();
  }

  public Optional<History> history() {
    return contextOrNull instanceof History history ? Optional.of(history) : Optional.empty();
  }

  public Failure with(Context context) {
    return new Failure(
        statement, statementSpan, claimSpan, message, reachable, trace, witness, context);
  }

  public Failure saying(String words) {
    return new Failure(
        statement, statementSpan, claimSpan, words, reachable, trace, witness, contextOrNull);
  }
}
