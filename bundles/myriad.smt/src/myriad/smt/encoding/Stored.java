package myriad.smt.encoding;

import myriad.logic.Sort;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** A map with one entry replaced. A memory looks inside, to write that one level alone. */
record Stored(Exprs exprs, Symbolic.Array base, Symbolic key, Symbolic entry)
    implements Symbolic.Array {

  @Override
  public Sort keys() {
    return base.keys();
  }

  @Override
  public Symbolic at(Symbolic other) {
    Expr same = SymbolicValues.same(exprs, other, key);
    return same.isTrue() ? entry : SymbolicValues.choose(exprs, same, entry, base.at(other));
  }
}
