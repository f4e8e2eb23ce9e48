package myriad.smt.encoding;

import myriad.logic.Sort;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * An array store: a map with one entry replaced. Heap updates match on it, so that they write only
 * that level.
 */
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
