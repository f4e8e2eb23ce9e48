package myriad.lang.cub;

import java.util.List;
import myriad.engine.system.Span;

/**
 * The syntax tree of a term or a formula in a {@code .cub} file. The text of a node's span is its
 * name or its operator.
 */
sealed interface CubExpression {
  Span span();

  /** A name, or one of the words {@code true} and {@code false}. */
  record Name(Span span) implements CubExpression {}

  record Numeral(Span span) implements CubExpression {}

  /** An entry of an array. */
  record Entry(Span span, List<Span> indices) implements CubExpression {}

  /** An operator, {@code not} or {@code if}. */
  record Operation(Span span, List<CubExpression> operands) implements CubExpression {}

  /** A quantifier over pairwise distinct processes. */
  record Quantified(Span span, List<Span> variables, CubExpression body) implements CubExpression {}

  /** A use of a predicate. */
  record Call(Span span, List<CubExpression> arguments) implements CubExpression {}
}
