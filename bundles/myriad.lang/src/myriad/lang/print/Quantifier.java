package myriad.lang.print;

import java.util.Optional;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A universal or existential formula, recovered from its lowered form.
 *
 * @param range the guard that restricts the bound variable
 */
public record Quantifier(boolean isUniversal, Variable variable, Term range, Term body) {
  public static Optional<Quantifier> of(Term formula) {
    if (formula instanceof Term.ForAll every) {
      boolean hasRange = Terms.is(every.body(), Op.IMPLIES);
      Term range = hasRange ? every.body().operands().get(0) : Terms.TRUE;
      Term body = hasRange ? every.body().operands().get(1) : every.body();
      return Optional.of(new Quantifier(true, every.variable(), range, body));
    }
    if (!Terms.is(formula, Op.NOT)) {
      return Optional.empty();
    }
    if (formula.operands().get(0) instanceof Term.ForAll outer
        && outer.body() instanceof Term.ForAll inner) {
      // Of several variables, the last carries the range of them all.
      return of(Terms.not(inner))
          .map(some -> new Quantifier(false, outer.variable(), Terms.TRUE, Terms.not(inner)));
    }
    return of(formula.operands().get(0))
        .filter(all -> all.isUniversal && Terms.is(all.body, Op.NOT))
        .map(all -> new Quantifier(false, all.variable, all.range, all.body.operands().get(0)));
  }
}
