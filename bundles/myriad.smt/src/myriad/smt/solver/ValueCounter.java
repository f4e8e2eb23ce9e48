package myriad.smt.solver;

import java.util.HashSet;
import java.util.Set;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Type;

/** Counts the elements and set members that a formula names, to size its finite models. */
final class ValueCounter {
  private final Expr nullAddress;
  private final Set<Expr> seen = new HashSet<>();
  private final Set<Expr> elements = new HashSet<>();
  private final Set<Expr> integers = new HashSet<>();

  private boolean namesAddresses;

  ValueCounter(Expr formula, Expr nullAddress) {
    this.nullAddress = nullAddress;
    count(formula);
  }

  int elements() {
    return elements.size();
  }

  /** How many integers the formula can put into sets. */
  int members() {
    return integers.size();
  }

  /** Whether it has one of a finite model's addresses, so that they are not interchangeable. */
  boolean namesAddresses() {
    return namesAddresses;
  }

  private void count(Expr expr) {
    if (!seen.add(expr)) {
      return;
    }
    namesAddresses |= expr.type() == Type.ADDR && expr.isValue() && expr != nullAddress;
    if (expr.kind() == Expr.Kind.APPLY && expr.type() == Type.ELEM && expr.isClosed()) {
      elements.add(expr);
    } else if (expr.kind() == Expr.Kind.APPLY) {
      for (int i = 0; i < expr.arguments().size(); i++) {
        if (expr.symbol().domains().get(i) == Domain.MEMBER) {
          integers.add(expr.argument(i));
        }
      }
    }
    expr.arguments().forEach(this::count);
  }
}
