package myriad.smt.encoding;

import java.util.List;
import myriad.logic.Op;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * One application of an operator on sequences.
 *
 * @param defined receives the conditions under which the result is defined
 */
record SequenceOperators(Exprs exprs, List<Symbolic> operands, List<Expr> defined) {
  Symbolic apply(Op op) {
    Symbolic.Sequence first = (Symbolic.Sequence) operands.get(0);
    if (op == Op.CONCATENATION) {
      return concatenation(first, (Symbolic.Sequence) operands.get(1));
    }
    Expr index = op == Op.ITEM ? operands.get(1).expr() : exprs.number(0);
    defined.add(first.has(exprs, index));
    Expr skipped = exprs.number(op == Op.REST ? 1 : 0);
    return op == Op.ITEM
        ? first.items().apply(index)
        : new Symbolic.Sequence(
            minus(first.size(), exprs.number(1)), i -> first.items().apply(exprs.plus(i, skipped)));
  }

  private Symbolic concatenation(Symbolic.Sequence first, Symbolic.Sequence second) {
    return new Symbolic.Sequence(
        exprs.plus(first.size(), second.size()),
        i ->
            SymbolicValues.choose(
                exprs,
                exprs.less(i, first.size()),
                first.items().apply(i),
                second.items().apply(minus(i, first.size()))));
  }

  private Expr minus(Expr left, Expr right) {
    return exprs.arithmetic(Expr.Kind.SUBTRACT, left, right);
  }
}
