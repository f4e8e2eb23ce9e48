package myriad.smt.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Grounds formulas for models of one size: quantifiers are expanded and reachability is unrolled.
 * The result needs no reachability axioms, so its models are real heaps.
 */
final class Grounder {
  private final Vocabulary vocabulary;
  private final ModelBounds bounds;
  private final Exprs exprs;
  private final Expr formula;
  private final ValueCounter counter;
  private final Window window;
  private final Map<Domain, List<Expr>> domains = new LinkedHashMap<>();
  private final Expander expander;
  private final Set<Expr> applications = new LinkedHashSet<>();

  Grounder(Z3 z3, Vocabulary vocabulary, ModelBounds bounds, Expr formula, ValueCounter counter) {
    this.formula = formula;
    this.counter = counter;
    this.vocabulary = vocabulary;
    this.bounds = bounds;
    this.expander = new Expander(z3, domain -> Optional.of(values(domain)), this::apply);
    this.exprs = vocabulary.exprs();

    this.window = new Window(formula, bounds.integers());
    for (Domain domain : List.of(Domain.INDEX, Domain.MEMBER, Domain.ELEM, Domain.TID)) {
      domains.put(domain, new ArrayList<>());
    }
    for (int i = 0; i <= bounds.threads(); i++) {
      domains.get(Domain.TID).add(vocabulary.thread(i));
    }
    domains.put(Domain.ADDR, vocabulary.addresses(bounds.addresses()));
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

  /** Every abstract sort has as many values as there are elements. */
  List<Expr> values(Domain domain) {
    return domains.computeIfAbsent(
        domain, key -> vocabulary.abstractValues(key.type(), bounds.elements()));
  }

  /** The values of each type that are constants, and so must be said to differ. */
  List<List<Expr>> constants() {
    return domains.entrySet().stream()
        .filter(it -> it.getKey().type() != Type.INT && it.getKey() != Domain.ELEM)
        .map(Map.Entry::getValue)
        .toList();
  }

  /** The applications, constants included, that the grounded formulas have so far. */
  Set<Expr> applications() {
    return applications;
  }

  /** The formula, the axioms that it needs, and that each of its terms has a value in range. */
  Expr problem() {
    List<Expr> parts = new ArrayList<>(List.of(expander.withAxioms(formula)));
    // Symmetry breaking: the n-th address variable needs only null and the first n addresses.
    int variables = counter.namesAddresses() ? values(Domain.ADDR).size() : 0;
    for (Expr application : applications) {
      if (isAddressVariable(application) && variables + 1 < values(Domain.ADDR).size()) {
        parts.add(exprs.isOneOf(application, values(Domain.ADDR).subList(0, ++variables + 1)));
      } else {
        parts.add(inRange(application));
      }
    }
    return exprs.and(parts);
  }

  private static boolean isAddressVariable(Expr application) {
    return application.type() == Type.ADDR
        && !application.isValue()
        && application.arguments().stream()
            .allMatch(argument -> argument.isValue() && argument.type() != Type.ADDR);
  }

  private Expr inRange(Expr application) {
    Type type = application.type();
    if (application.symbol().role() == Symbol.Role.LENGTH) {
      return exprs.lessEqual(application, exprs.number(bounds.integers()));
    }
    if (type == Type.BOOL || type == Type.INT) {
      return window.confines(application.symbol()) ? inWindow(application) : exprs.truth(true);
    }
    return exprs.isOneOf(application, values(Domain.of(type)));
  }

  Expr ground(Expr expr) {
    return expander.expand(expr);
  }

  private Expr apply(Symbol symbol, List<Expr> arguments) {
    List<Expr> conditions = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      if (symbol.domains().get(i) == Domain.MEMBER) {
        conditions.add(exprs.isOneOf(argument, values(Domain.MEMBER)));
      } else if (argument.type() == Type.INT && window.isNeeded()) {
        Expr outside = exprs.number(window.outside(), Type.INT);
        arguments.set(i, exprs.ite(inWindow(argument), argument, outside));
      }
    }
    Expr application = exprs.apply(symbol, arguments);
    applications.add(application);
    if (conditions.isEmpty()) {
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
