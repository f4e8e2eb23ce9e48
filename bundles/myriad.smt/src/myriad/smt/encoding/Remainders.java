package myriad.smt.encoding;

import java.util.Collections;
import java.util.List;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/** Remainders by an unknown divisor, with the linear facts that a ring buffer's proof needs. */
final class Remainders {
  private final Exprs exprs;
  private final Symbol remainder =
      new Symbol("remainder", List.of(Type.INT, Type.INT), Type.INT, Symbol.Role.SILENT);

  Remainders(Exprs exprs) {
    this.exprs = exprs;
    remainder.axiomatise(() -> List.of(exprs.everywhere(remainder, this::ofOne), ofTwo()));
    remainder.defineFinitely((arguments, addresses) -> exact(arguments));
  }

  Expr of(Expr dividend, Expr divisor) {
    return divisor.kind() == Expr.Kind.NUMBER
        ? exact(List.of(dividend, divisor))
        : exprs.apply(remainder, dividend, divisor);
  }

  private Expr exact(List<Expr> arguments) {
    return exprs.arithmetic(Expr.Kind.MODULO, arguments.get(0), arguments.get(1));
  }

  private Expr isBelow(Expr number, Expr divisor) {
    return exprs.and(exprs.lessEqual(exprs.number(0), number), exprs.less(number, divisor));
  }

  private Expr ofOne(Expr value) {
    Expr dividend = value.argument(0);
    Expr divisor = value.argument(1);
    // A remainder is mostly an index, so what holds of all entries is wanted at it.
    return exprs.and(
        exprs.isIndex(value),
        exprs.equal(value, exact(value.arguments())),
        exprs.implies(exprs.less(exprs.number(0), divisor), isBelow(value, divisor)),
        exprs.implies(isBelow(dividend, divisor), exprs.equal(value, dividend)));
  }

  /** Numbers that are at most the divisor apart have remainders that are as far apart, or wrap. */
  private Expr ofTwo() {
    return exprs.axiom(
        Collections.nCopies(3, Domain.INDEX),
        v -> {
          Expr divisor = v.get(2);
          Expr distance = exprs.arithmetic(Expr.Kind.SUBTRACT, v.get(1), v.get(0));
          Expr moved = exprs.plus(of(v.get(0), divisor), distance);
          Expr wrapped = exprs.arithmetic(Expr.Kind.SUBTRACT, moved, divisor);
          return exprs.implies(
              exprs.between(exprs.number(1), distance, divisor),
              exprs.equal(
                  of(v.get(1), divisor), exprs.ite(exprs.less(moved, divisor), moved, wrapped)));
        },
        v -> List.of(of(v.get(0), v.get(2)), of(v.get(1), v.get(2))));
  }
}
