package myriad.smt.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import myriad.logic.Product;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Instantiates formulas for heaps of one size. Reachability is unrolled, and a quantifier over a
 * finite domain is expanded. Other quantifiers stay.
 */
final class Expander {
  private final Z3 z3;
  private final Exprs exprs;
  private final Function<Domain, Optional<List<Expr>>> domains;
  private final BiFunction<Symbol, List<Expr>, Expr> application;
  private final Map<List<Expr>, Expr> expanded = new HashMap<>();
  private final Expr[] environment = new Expr[Long.SIZE];
  private final Set<Symbol> symbols = new LinkedHashSet<>();
  private final List<Expr> axioms = new ArrayList<>();

  /**
   * Prepares a rewriting.
   *
   * @param domains the values of the finite domains, of which the addresses are one
   * @param application builds the application of a symbol to expanded arguments
   */
  Expander(
      Z3 z3,
      Function<Domain, Optional<List<Expr>>> domains,
      BiFunction<Symbol, List<Expr>, Expr> application) {
    this.z3 = z3;
    this.exprs = z3.exprs();
    this.domains = domains;
    this.application = application;
  }

  /** The symbols that remain in what has been expanded. */
  Set<Symbol> symbols() {
    return symbols;
  }

  /** A formula together with the axioms of the symbols that remain in it. */
  Expr withAxioms(Expr formula) {
    List<Expr> parts = new ArrayList<>(List.of(expand(formula)));
    for (int i = 0; i < axioms.size(); i++) {
      parts.add(expand(axioms.get(i)));
    }
    return exprs.and(parts);
  }

  Expr expand(Expr expr) {
    if (expr.kind() == Expr.Kind.BOUND) {
      return environment[expr.depth()];
    }
    List<Expr> key = new ArrayList<>(4);
    key.add(expr);
    for (long free = expr.freeVariables(); free != 0; free &= free - 1) {
      key.add(environment[Long.numberOfTrailingZeros(free)]);
    }
    Expr result = expanded.get(key);
    if (result == null) {
      result = rewrite(expr);
      expanded.put(key, result);
    }
    return result;
  }

  private Expr rewrite(Expr expr) {
    if (expr.isQuantifier()) {
      return instances(expr, 0);
    }
    if (expr.kind() == Expr.Kind.DUAL) {
      return expand(expr.argument(0));
    }
    List<Expr> arguments = new ArrayList<>(expr.arguments().size());
    for (Expr argument : expr.arguments()) {
      Expr part = expand(argument);
      if (expr.kind() == Expr.Kind.AND && part.isFalse()
          || expr.kind() == Expr.Kind.OR && part.isTrue()) {
        return part;
      }
      arguments.add(part);
    }
    return expr.kind() == Expr.Kind.APPLY
        ? apply(expr.symbol(), arguments)
        : exprs.rebuild(expr, arguments);
  }

  private Expr instances(Expr quantifier, int variableIndex) {
    if (variableIndex == quantifier.variables().size()) {
      return expand(quantifier.argument(0));
    }
    z3.checkInterrupt();
    Expr variable = quantifier.variables().get(variableIndex);
    Optional<List<Expr>> values = domains.apply(variable.domain());
    boolean finite = values.isPresent();
    Expr shadowed = environment[variable.depth()];
    List<Expr> instances = new ArrayList<>();
    for (Expr value : values.orElse(List.of(variable))) {
      environment[variable.depth()] = finite ? expand(value) : variable;
      instances.add(instances(quantifier, variableIndex + 1));
    }
    environment[variable.depth()] = shadowed;
    return quantifier.kind() == Expr.Kind.FOR_ALL
        ? exprs.close(List.of(variable), exprs.and(instances))
        : exprs.not(exprs.close(List.of(variable), exprs.not(exprs.or(instances))));
  }

  private Expr apply(Symbol symbol, List<Expr> arguments) {
    if (symbol.finiteMeaning().isPresent()) {
      return expand(
          symbol
              .finiteMeaning()
              .get()
              .of(arguments, domains.apply(Domain.ADDR).orElseThrow().size() - 1));
    }
    if (symbol.counted().isPresent()) {
      return size(symbol.counted().get(), arguments);
    }
    if (symbols.add(symbol)) {
      axioms.addAll(symbol.axioms());
    }
    Expr result = application.apply(symbol, arguments);
    if (result.kind() == Expr.Kind.APPLY && result.isClosed()) {
      // A finite meaning is expanded after its arguments, which must then stay as they are.
      expanded.putIfAbsent(List.of(result), result);
    }
    return result;
  }

  /**
   * Counts the members of a set without duplicates, since two symbolic integer members may be
   * equal.
   */
  private Expr size(Symbol.Counted set, List<Expr> arguments) {
    List<List<Expr>> ranges =
        set.domains().stream()
            .map(
                domain ->
                    domains
                        .apply(domain)
                        .orElseThrow(() -> new UnsupportedFormulaException("it counts")))
            .toList();
    List<Expr> members = new ArrayList<>();
    for (List<Expr> value : new Product<>(ranges)) {
      List<Expr> conditions = new ArrayList<>(List.of(set.membership().apply(arguments, value)));
      for (int i = 0; i < value.size(); i++) {
        List<Expr> range = ranges.get(i);
        conditions.add(
            exprs.not(exprs.isOneOf(value.get(i), range.subList(0, range.indexOf(value.get(i))))));
      }
      members.add(expand(exprs.and(conditions)));
    }
    return exprs.count(members);
  }
}
