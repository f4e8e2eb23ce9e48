package myriad.lang.cub;

import java.util.List;
import myriad.engine.system.Span;

/** A term or a formula of a {@code .cub} file. The span of each says its name or its operator. */
sealed interface Expression {
  Span span();

  /** A name, or one of the words {@code true} and {@code false}. */
  record Name(Span span) implements Expression {}

  record Numeral(Span span) implements Expression {}

  /** An entry of an array. */
  record Entry(Span span, List<Span> indices) implements Expression {}

  /** An operator, {@code not} or {@code if}. */
  record Operation(Span span, List<Expression> operands) implements Expression {}

  /** A quantifier over processes that differ from each other. */
  record Quantified(Span span, List<Span> variables, Expression body) implements Expression {}

  /** A use of a predicate. */
  record Call(Span span, List<Expression> arguments) implements Expression {}
}
