package myriad.smt.encoding;

import java.util.function.BinaryOperator;
import myriad.logic.Sort;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** A path: a set of addresses in a strict total order. */
sealed interface SymbolicPath extends Symbolic {
  SymbolicSet addresses();

  /** Of two addresses on the path, that the first comes earlier. */
  Expr precedes(Expr first, Expr second);

  /** What comes before an address that is on the path. */
  default SymbolicSet before(Expr address) {
    return addresses().filter(other -> precedes(other.expr(), address));
  }

  /** What comes after an address that is on the path. */
  default SymbolicSet after(Expr address) {
    return addresses().filter(other -> precedes(address, other.expr()));
  }

  /** That every two addresses of this path come in the same order on another. */
  default Expr keepsOrderIn(SymbolicPath other) {
    return addresses()
        .forAll(
            first ->
                after(first.expr()).forAll(second -> other.precedes(first.expr(), second.expr())));
  }

  /** A path that is given by its addresses and their order. */
  record Ordered(SymbolicSet addresses, BinaryOperator<Expr> order) implements SymbolicPath {
    /** A path of at most one address. */
    static Ordered trivial(SymbolicSet addresses) {
      return new Ordered(addresses, (first, second) -> addresses.exprs().truth(false));
    }

    @Override
    public Expr precedes(Expr first, Expr second) {
      return order.apply(first, second);
    }
  }

  /** The walk along one level from an address up to, but excluding, another. */
  record Walk(Exprs exprs, Links links, Expr level, Expr from, Expr to) implements SymbolicPath {
    @Override
    public SymbolicSet addresses() {
      return SymbolicSet.where(exprs, Sort.ADDR, x -> links.isOnPath(level, from, x.expr(), to))
          .startingAt(from);
    }

    @Override
    public Expr precedes(Expr first, Expr second) {
      return exprs.and(exprs.differ(first, second), links.meetsFirst(level, from, first, second));
    }

    @Override
    public SymbolicSet before(Expr address) {
      return new Walk(exprs, links, level, from, address).addresses();
    }

    @Override
    public SymbolicSet after(Expr address) {
      return new Walk(exprs, links, level, links.next(level, address), to).addresses();
    }
  }
}
