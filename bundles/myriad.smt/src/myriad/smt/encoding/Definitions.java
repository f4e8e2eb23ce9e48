package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Skolem functions for values that are defined by a property, such as the least member of a set.
 */
final class Definitions {
  private final Exprs exprs;
  private final Map<Type, Expr> placeholders = new HashMap<>();
  private final Map<List<Expr>, Expr> names = new HashMap<>();

  Definitions(Exprs exprs) {
    this.exprs = exprs;
  }

  /** Some value with a property. One must exist in every finite state. */
  Expr some(String name, Type type, UnaryOperator<Expr> property) {
    Expr placeholder =
        placeholders.computeIfAbsent(
            type, key -> exprs.apply(new Symbol("?", List.of(), key, Symbol.Role.PLAIN)));
    Expr description = property.apply(placeholder);
    List<Expr> key = List.of(placeholder, description);
    Expr known = names.get(key);
    if (known != null) {
      return known;
    }
    List<Expr> parameters = freeVariables(description);
    List<Type> types = parameters.stream().map(Expr::type).toList();
    Symbol symbol = new Symbol(name, types, type, Symbol.Role.SILENT);
    Expr value = exprs.apply(symbol, parameters);
    Expr axiom = exprs.close(parameters, property.apply(value));
    if (!parameters.isEmpty()) {
      exprs.triggered(axiom, List.of(List.of(value)));
    }
    symbol.axiomatise(() -> List.of(axiom));
    names.put(key, value);
    return value;
  }

  private static List<Expr> freeVariables(Expr formula) {
    Set<Expr> found = new HashSet<>();
    collect(formula, formula.freeVariables(), found, new HashSet<>());
    List<Expr> variables = new ArrayList<>(found);
    variables.sort(Comparator.comparingInt(Expr::depth));
    return variables;
  }

  /** A variable of a shared term may be bound at one place and free at another. */
  private record Visit(Expr expr, long free) {}

  private static void collect(Expr expr, long wanted, Set<Expr> found, Set<Visit> seen) {
    long here = expr.freeVariables() & wanted;
    if (here == 0 || !seen.add(new Visit(expr, here))) {
      return;
    }
    if (expr.kind() == Expr.Kind.BOUND) {
      found.add(expr);
    }
    for (Expr argument : expr.arguments()) {
      collect(argument, here, found, seen);
    }
  }
}
