package myriad.logic;

import java.util.List;
import java.util.function.UnaryOperator;

/** Takes apart and rebuilds terms without quantifiers, whose locals belong to known threads. */
public final class Rewriting {
  private Rewriting() {}

  public static boolean isVariable(Term term) {
    return term instanceof Term.Named || term instanceof Term.Local;
  }

  /** Whether a term joins formulas, and so is no atom. */
  public static boolean isConnective(Term term) {
    return term instanceof Term.Apply
        && term.sort() == Sort.BOOL
        && term.operands().stream().allMatch(operand -> operand.sort() == Sort.BOOL);
  }

  /** Whether a term has a value in every state. */
  public static boolean isTotal(Term term) {
    if (isVariable(term) || term.sort() == Sort.BOOL) {
      return true;
    }
    boolean dividesSafely =
        (Terms.is(term, Op.DIVIDE) || Terms.is(term, Op.MODULO))
            && last(term) instanceof Term.Numeral
            && !Terms.isZero(last(term));
    boolean partial = term instanceof Term.Apply apply && apply.op().isPartial() && !dividesSafely;
    return !partial && term.operands().stream().allMatch(Rewriting::isTotal);
  }

  /** Maps the operands of a term, and simplifies read-over-write at its root. */
  public static Term withOperands(Term term, UnaryOperator<Term> change) {
    Interrupts.check();
    List<Term> operands = term.operands().stream().map(change).toList();
    return operands.equals(term.operands()) ? term : read(Terms.withOperands(term, operands));
  }

  /** Simplifies read-over-write, so that locks do not make terms grow. */
  private static Term read(Term term) {
    Term whole = term.operands().get(0);
    if (term instanceof Term.Get get && isTotal(whole)) {
      if (whole instanceof Term.With with) {
        return with.field() == get.field()
            ? with.value()
            : read(new Term.Get(get.field(), with.record()));
      }
      return Terms.is(whole, Op.RECORD) ? whole.operands().get(get.field().index()) : term;
    }
    if (Terms.is(term, Op.SELECT)
        && Terms.is(whole, Op.STORE)
        && isTotal(whole)
        && isTotal(last(term))) {
      Term written = whole.operands().get(1);
      if (written.equals(last(term))) {
        return last(whole);
      } else if (written instanceof Term.Numeral && last(term) instanceof Term.Numeral) {
        return read(Terms.apply(Op.SELECT, whole.operands().get(0), last(term)));
      }
    }
    return term;
  }

  private static Term last(Term term) {
    return term.operands().get(term.operands().size() - 1);
  }
}
