package myriad.engine.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import myriad.logic.Term;

/**
 * Reads integer terms as linear forms.
 *
 * @param <K> the unknowns
 */
@FunctionalInterface
public interface LinearReader<K extends Comparable<K>> {
  /** The form of a term that is no numeral, sum, difference or product, if it has one. */
  Optional<Linear<K>> atom(Term term);

  /** The form of a product in which neither side is constant. */
  default Optional<Linear<K>> nonlinear(Linear<K> left, Linear<K> right) {
    return Optional.empty();
  }

  /** The form of a term or of a part of one, unless its numbers are too large. */
  default Optional<Linear<K>> bounded(Linear<K> form) {
    return Optional.of(form);
  }

  default Optional<Linear<K>> read(Term term) {
    return unbounded(term).flatMap(this::bounded);
  }

  private Optional<Linear<K>> unbounded(Term term) {
    if (term instanceof Term.Numeral numeral) {
      return Optional.of(Linear.constant(numeral.value()));
    }
    if (!(term instanceof Term.Apply apply)) {
      return atom(term);
    }
    List<Term> parts = term.operands();
    return switch (apply.op()) {
      case ADD -> both(parts, (left, right) -> Optional.of(left.plus(right)));
      case SUBTRACT -> difference(parts);
      case NEGATE -> read(parts.get(0)).map(Linear::negated);
      case MULTIPLY -> both(parts, this::product);
      default -> atom(term);
    };
  }

  /** The first of two terms, less the second. */
  default Optional<Linear<K>> difference(List<Term> sides) {
    return both(sides, (left, right) -> bounded(left.minus(right)));
  }

  private Optional<Linear<K>> product(Linear<K> left, Linear<K> right) {
    if (left.isConstant() || right.isConstant()) {
      return Optional.of(
          left.isConstant() ? right.times(left.constant()) : left.times(right.constant()));
    }
    return nonlinear(left, right);
  }

  private Optional<Linear<K>> both(
      List<Term> sides, BiFunction<Linear<K>, Linear<K>, Optional<Linear<K>>> operator) {
    return read(sides.get(0))
        .flatMap(left -> read(sides.get(1)).flatMap(right -> operator.apply(left, right)));
  }
}
