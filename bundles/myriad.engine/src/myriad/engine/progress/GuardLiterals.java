package myriad.engine.progress;

import java.util.List;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Splits a guard into conjuncts, pushing negations inwards. */
final class GuardLiterals {
  private GuardLiterals() {}

  /** Formulas whose conjunction it is, each with one negation at most. */
  static List<Term> of(Term formula) {
    return of(formula, true).toList();
  }

  private static Stream<Term> of(Term formula, boolean holds) {
    if (Terms.is(formula, Op.NOT)) {
      return of(formula.operands().get(0), !holds);
    }
    boolean splits =
        Terms.is(formula, holds ? Op.AND : Op.OR)
            || Terms.is(formula, holds ? Op.OR : Op.AND) && formula.operands().size() == 1;
    return splits
        ? formula.operands().stream().flatMap(it -> of(it, holds))
        : Stream.of(holds ? formula : Terms.not(formula));
  }
}
