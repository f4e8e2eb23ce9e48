package myriad.smt.solver;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import myriad.logic.Interrupts;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Makes quantifiers over all integers finite. Whatever such a variable is compared with is kept
 * inside a small window, and arrays are constant outside it. A few integers just outside then stand
 * for all the rest.
 */
final class Window {
  private static final int MARGIN = 2;

  private final SortedSet<BigInteger> inside = new TreeSet<>();
  private final Set<Symbol> confined = new HashSet<>();
  private final Set<Symbol> symbols = new HashSet<>();
  private final BitSet seen = new BitSet();
  private final BitSet visited = new BitSet();
  private boolean needed;

  Window(Expr formula, int highest) {
    for (int i = -1; i <= highest; i++) {
      inside.add(BigInteger.valueOf(i));
    }
    scan(formula);
  }

  /** Whether the formula has such a quantifier. If not, integers are left alone. */
  boolean isNeeded() {
    return needed;
  }

  SortedSet<BigInteger> inside() {
    return inside;
  }

  /** The index whose entry an array has everywhere outside. */
  BigInteger outside() {
    return inside.last().add(BigInteger.ONE);
  }

  /** The integers at which quantifiers are instantiated. */
  SortedSet<BigInteger> instances() {
    SortedSet<BigInteger> instances = new TreeSet<>();
    for (BigInteger integer : inside) {
      for (int distance = -MARGIN; distance <= MARGIN; distance++) {
        instances.add(integer.add(BigInteger.valueOf(distance)));
      }
    }
    return instances;
  }

  boolean confines(Symbol symbol) {
    return needed && confined.contains(symbol);
  }

  private void scan(Expr expr) {
    if (seen.get(expr.id())) {
      return;
    }
    seen.set(expr.id());
    needed |= isIndex(expr);
    for (Expr argument : expr.assumedArguments()) {
      scan(argument);
    }
    if (expr.kind() == Expr.Kind.APPLY) {
      scanApplication(expr);
    } else if (expr.type() == Type.BOOL && expr.arguments().stream().anyMatch(Window::hasIndex)) {
      expr.arguments().forEach(this::confine);
    }
  }

  private void scanApplication(Expr application) {
    application.arguments().forEach(this::confine);
    Symbol symbol = application.symbol();
    if (symbols.add(symbol) && symbol.finiteMeaning().isEmpty()) {
      symbol.axioms().forEach(this::scan);
    }
  }

  private static boolean isIndex(Expr expr) {
    return expr.kind() == Expr.Kind.BOUND && expr.domain() == Domain.INDEX;
  }

  /** Whether the value of an integer term is computed from a quantified index. */
  private static boolean hasIndex(Expr term) {
    Interrupts.check();
    return term.type() == Type.INT
        && !term.isClosed()
        && term.kind() != Expr.Kind.APPLY
        && (isIndex(term) || term.arguments().stream().anyMatch(Window::hasIndex));
  }

  private void confine(Expr term) {
    if (term.type() != Type.INT || visited.get(term.id())) {
      return;
    }
    visited.set(term.id());
    switch (term.kind()) {
      case NUMBER -> inside.add(term.number());
      case APPLY -> confined.add(term.symbol());
      default -> term.arguments().forEach(this::confine);
    }
  }
}
