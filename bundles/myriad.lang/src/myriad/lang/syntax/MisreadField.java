package myriad.lang.syntax;

import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.builtin.Fields;
import myriad.lang.model.Binary;
import myriad.lang.model.Expression;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Unary;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;

/**
 * An arrow before a name that is no field. It parses as an implication, and so splits the formula
 * around it. If the formula is wrong and the base is an address, a field was meant.
 *
 * @param base the term just before the arrow
 */
public record MisreadField(Expression base, Span arrow, Span name) {
  /** The arrow of an implication, if it could have been meant as a dereference. */
  public static Optional<MisreadField> in(Binary binary) {
    if (!binary.getOperator().equals("->") || Source.isLeap(binary)) {
      return Optional.empty();
    }
    Expression base = lastOperand(binary.getLeft());
    Span arrow = Spans.of(binary, Literals.BINARY__OPERATOR);
    Span name = Spans.firstToken(binary.getRight());
    // With blanks around it, the arrow in 'a = b -> p' is an implication even if p is wrong.
    boolean tight = end(Spans.of(base)) == arrow.offset() && end(arrow) == name.offset();
    return Tokens.isWord(name.text())
            && Fields.named(name.text()).isEmpty()
            && (tight || base == binary.getLeft())
        ? Optional.of(new MisreadField(base, arrow, name))
        : Optional.empty();
  }

  private static Expression lastOperand(Expression formula) {
    if (formula instanceof Binary binary) {
      return lastOperand(binary.getRight());
    }
    return formula instanceof Unary unary ? lastOperand(unary.getOperand()) : formula;
  }

  public InputError error() {
    return error(Source.of(base), arrow, name);
  }

  static InputError error(Source source, Span arrow, Span name) {
    String text = arrow.text() + (end(arrow) == name.offset() ? "" : " ") + name.text();
    return new InputError(
        source.span(arrow.offset(), end(name), text), Fields.unknown(name.text()));
  }

  private static int end(Span span) {
    return span.offset() + span.length();
  }
}
