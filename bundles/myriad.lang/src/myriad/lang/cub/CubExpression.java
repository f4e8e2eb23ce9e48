package myriad.lang.cub;

import java.util.List;
import myriad.engine.system.Span;

/** A term or a formula of a {@code .cub} file. The span of each says its name or its operator. */
sealed interface CubExpression {
  Span span();

  /** A name, or one of the words {@code true} and {@code false}. */
  record Name(Span span) implements CubExpression {}

  record Numeral(Span span) implements CubExpression {}

  /** An entry of an array. */
  record Entry(Span span, List<Span> indices) implements CubExpression {}

  /** An operator, {@code not} or {@code if}. */
  record Operation(Span span, List<CubExpression> operands) implements CubExpression {}

  /** A quantifier over processes that differ from each other. */
  record Quantified(Span span, List<Span> variables, CubExpression body) implements CubExpression {}

  /** A use of a predicate. */
  record Call(Span span, List<CubExpression> arguments) implements CubExpression {}
}
