package myriad.smt.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Rewrites formulas for models of one size: quantifiers are expanded and reachability is unrolled.
 * The result needs no axioms, so its models are real heaps.
 */
final class Grounder {
  private final Z3 z3;
  private final Exprs exprs;
  private final Bounds bounds;
  private final Window window;
  private final Map<Domain, List<Expr>> domains = new EnumMap<>(Domain.class);
  private final Map<List<Expr>, Expr> grounded = new HashMap<>();
  private final Expr[] environment = new Expr[Long.SIZE];
  private final Set<Symbol> symbols = new HashSet<>();
  private final Set<Expr> applications = new LinkedHashSet<>();
  private final List<Expr> axioms = new ArrayList<>();

  Grounder(Z3 z3, Vocabulary vocabulary, Bounds bounds, Expr formula) {
    this.z3 = z3;
    this.exprs = vocabulary.exprs();
    this.bounds = bounds;
    this.window = new Window(formula, bounds.integers());
    for (Domain domain : Domain.values()) {
      domains.put(domain, new ArrayList<>());
    }
    for (int i = 0; i <= bounds.threads(); i++) {
      domains.get(Domain.TID).add(vocabulary.thread(i));
    }
    for (int i = 0; i <= bounds.addresses(); i++) {
      domains.get(Domain.ADDR).add(vocabulary.address(i));
    }
    for (int i = 0; i < bounds.elements(); i++) {
      domains.get(Domain.ELEM).add(vocabulary.element(i, bounds.elements()));
    }
    for (int i = 0; i < bounds.integers(); i++) {
      domains.get(Domain.MEMBER).add(vocabulary.member(i));
    }
    domains.get(Domain.INDEX).addAll(numerals(window.instances()));
  }

  Window window() {
    return window;
  }

  List<Expr> values(Domain domain) {
    return domains.get(domain);
  }

  /** The applications, constants included, that the grounded formulas have so far. */
  Set<Expr> applications() {
    return applications;
  }

  /** The formula, the axioms that it needs, and that each of its terms has a value in range. */
  Expr problem(Expr formula) {
    List<Expr> parts = new ArrayList<>(List.of(ground(formula)));
    for (int i = 0; i < axioms.size(); i++) {
      parts.add(ground(axioms.get(i)));
    }
    for (Expr application : applications) {
      parts.add(inRange(application));
    }
    return exprs.and(parts);
  }

  private Expr inRange(Expr application) {
    return switch (application.type()) {
      case ADDR -> exprs.isOneOf(application, values(Domain.ADDR));
      case TID -> exprs.isOneOf(application, values(Domain.TID));
      case ELEM -> exprs.isOneOf(application, values(Domain.ELEM));
      case INT -> window.confines(application.symbol()) ? inWindow(application) : exprs.truth(true);
      case BOOL -> exprs.truth(true);
    };
  }

  Expr ground(Expr expr) {
    if (expr.kind() == Expr.Kind.BOUND) {
      return environment[expr.depth()];
    }
    List<Expr> key = new ArrayList<>(4);
    key.add(expr);
    for (long free = expr.freeVariables(); free != 0; free &= free - 1) {
      key.add(environment[Long.numberOfTrailingZeros(free)]);
    }
    Expr result = grounded.get(key);
    if (result == null) {
      result = rewrite(expr);
      grounded.put(key, result);
    }
    return result;
  }

  private Expr rewrite(Expr expr) {
    if (expr.isQuantifier()) {
      return expand(expr, 0);
    }
    if (expr.kind() == Expr.Kind.DUAL) {
      return ground(expr.argument(0));
    }
    List<Expr> arguments = new ArrayList<>(expr.arguments().size());
    for (Expr argument : expr.arguments()) {
      Expr part = ground(argument);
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

  private Expr expand(Expr quantifier, int variableIndex) {
    if (variableIndex == quantifier.variables().size()) {
      return ground(quantifier.argument(0));
    }
    z3.checkInterrupt();
    Expr variable = quantifier.variables().get(variableIndex);
    Expr shadowed = environment[variable.depth()];
    List<Expr> instances = new ArrayList<>();
    for (Expr value : values(variable.domain())) {
      environment[variable.depth()] = ground(value);
      instances.add(expand(quantifier, variableIndex + 1));
    }
    environment[variable.depth()] = shadowed;
    return quantifier.kind() == Expr.Kind.FOR_ALL ? exprs.and(instances) : exprs.or(instances);
  }

  private Expr apply(Symbol symbol, List<Expr> arguments) {
    if (symbol.finiteMeaning().isPresent()) {
      return ground(symbol.finiteMeaning().get().of(arguments, bounds.addresses()));
    }
    if (symbols.add(symbol)) {
      axioms.addAll(symbol.axioms());
    }
    List<Expr> conditions = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      if (argument.type() == Type.INT && symbol.role() == Symbol.Role.INT_SET) {
        conditions.add(exprs.isOneOf(argument, values(Domain.MEMBER)));
      } else if (argument.type() == Type.INT && window.isNeeded()) {
        Expr outside = exprs.number(window.outside(), Type.INT);
        arguments.set(i, exprs.ite(inWindow(argument), argument, outside));
      }
    }
    Expr application = exprs.apply(symbol, arguments);
    applications.add(application);
    if (conditions.isEmpty()) {
      // A finite meaning is grounded after its arguments, which must then stay as they are.
      grounded.putIfAbsent(List.of(application), application);
      return application;
    }
    conditions.add(application);
    return exprs.and(conditions);
  }

  private Expr inWindow(Expr integer) {
    return exprs.isOneOf(integer, numerals(window.inside()));
  }

  private List<Expr> numerals(Set<BigInteger> integers) {
    List<Expr> numerals = new ArrayList<>();
    for (BigInteger integer : integers) {
      numerals.add(exprs.number(integer, Type.INT));
    }
    return numerals;
  }
}
