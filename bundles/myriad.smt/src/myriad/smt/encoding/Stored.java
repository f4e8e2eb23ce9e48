package myriad.smt.encoding;

import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** An array with one entry replaced. A memory looks inside, to write that one level alone. */
record Stored(Exprs exprs, Symbolic.Array base, Expr index, Symbolic entry)
    implements Symbolic.Array {

  @Override
  public Symbolic at(Expr other) {
    Expr same = exprs.equal(other, index);
    return same.isTrue() ? entry : Values.choose(exprs, same, entry, base.at(other));
  }
}
