package myriad.smt.solver;

import java.util.HashMap;
import java.util.Map;
import myriad.logic.Interrupts;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Type;

/**
 * The intervals that a formula confines integer terms to, such as the location of another thread.
 * Hypotheses that these make trivially true are left out, since they only slow the solver down.
 */
final class Ranges {
  /** From least to most, inclusive. */
  private record Range(int least, int most) {
    Range meet(Range other) {
      return new Range(Math.max(least, other.least), Math.min(most, other.most));
    }

    Range hull(Range other) {
      return new Range(Math.min(least, other.least), Math.max(most, other.most));
    }
  }

  /** A comparison of a term with a small number. */
  private record Bound(Expr term, Range range) {}

  private final Map<Expr, Range> ranges;

  Ranges(Expr formula) {
    this.ranges = of(formula);
  }

  /** Whether a fact holds wherever the terms are in their ranges. */
  boolean imply(Expr fact) {
    Interrupts.check();
    if (ranges.isEmpty()) {
      return false;
    }
    if (fact.kind() == Expr.Kind.OR || fact.kind() == Expr.Kind.AND) {
      boolean decisive = fact.kind() == Expr.Kind.OR;
      for (int i = 0; i < fact.arguments().size(); i++) {
        if (imply(fact.argument(i)) == decisive) {
          return decisive;
        }
      }
      return !decisive;
    }
    Bound bound = bound(fact);
    Range known = bound == null ? null : ranges.get(bound.term());
    return known != null
        && bound.range().least() <= known.least()
        && known.most() <= bound.range().most();
  }

  private static Map<Expr, Range> of(Expr formula) {
    Interrupts.check();
    Map<Expr, Range> ranges = new HashMap<>();
    if (formula.kind() == Expr.Kind.AND) {
      for (Expr conjunct : formula.arguments()) {
        of(conjunct).forEach((term, range) -> ranges.merge(term, range, Range::meet));
      }
    } else if (formula.kind() == Expr.Kind.OR) {
      ranges.putAll(of(formula.argument(0)));
      for (int i = 1; i < formula.arguments().size() && !ranges.isEmpty(); i++) {
        Map<Expr, Range> other = of(formula.argument(i));
        ranges.keySet().retainAll(other.keySet());
        ranges.replaceAll((term, range) -> range.hull(other.get(term)));
      }
    } else {
      Bound bound = bound(formula);
      if (bound != null) {
        ranges.put(bound.term(), bound.range());
      }
    }
    return ranges;
  }

  /** The bound that a literal states, or null. */
  private static Bound bound(Expr literal) {
    boolean negated = literal.kind() == Expr.Kind.NOT;
    Expr atom = negated ? literal.argument(0) : literal;
    if (atom.kind() != Expr.Kind.LESS_EQUAL || atom.argument(0).type() != Type.INT) {
      return null;
    }
    Expr low = atom.argument(negated ? 1 : 0);
    Expr high = atom.argument(negated ? 0 : 1);
    int gap = negated ? 1 : 0;
    if (isSmall(low)) {
      return new Bound(high, new Range(low.number().intValue() + gap, Integer.MAX_VALUE));
    }
    return isSmall(high)
        ? new Bound(low, new Range(Integer.MIN_VALUE, high.number().intValue() - gap))
        : null;
  }

  private static boolean isSmall(Expr term) {
    return term.kind() == Expr.Kind.NUMBER && term.number().bitLength() < Integer.SIZE - 2;
  }
}
