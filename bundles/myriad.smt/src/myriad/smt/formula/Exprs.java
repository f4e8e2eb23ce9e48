package myriad.smt.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import myriad.logic.Interrupts;
import myriad.smt.formula.Expr.Kind;

/** A factory that hash-conses formulas and folds constants. It is not thread-safe. */
public final class Exprs {
  private final Map<Expr, Expr> nodes = new HashMap<>();
  private final Expr truth = node(Kind.TRUE, Type.BOOL, null, List.of());
  private final Expr falsity = node(Kind.FALSE, Type.BOOL, null, List.of());
  private final Symbol indexMark =
      new Symbol("index", List.of(Type.INT), Type.BOOL, Symbol.Role.SILENT);
  private int depth;

  public Exprs() {
    truth.negates(falsity);
    indexMark.defineFinitely((arguments, addresses) -> truth);
  }

  public Expr truth(boolean value) {
    return value ? truth : falsity;
  }

  public Expr number(long value) {
    return number(BigInteger.valueOf(value), Type.INT);
  }

  public Expr number(BigInteger value, Type type) {
    return node(Kind.NUMBER, type, value, List.of());
  }

  /** A new constant that differs from all others made this way. */
  public Expr newValue(String name, Type type) {
    return apply(new Symbol(name, List.of(), type, Symbol.Role.VALUE));
  }

  public Expr apply(Symbol symbol, Expr... arguments) {
    return apply(symbol, List.of(arguments));
  }

  public Expr apply(Symbol symbol, List<Expr> arguments) {
    return node(Kind.APPLY, symbol.result(), symbol, List.copyOf(arguments));
  }

  /** Always true. It marks an integer at which to instantiate the quantifiers over indices. */
  public Expr isIndex(Expr integer) {
    return apply(indexMark, integer);
  }

  public Expr not(Expr formula) {
    if (formula.knownNegation() == null) {
      formula.negates(negate(formula));
    }
    return formula.knownNegation();
  }

  private Expr negate(Expr formula) {
    List<Expr> arguments = new ArrayList<>(formula.arguments());
    switch (formula.kind()) {
      case AND, OR -> {
        arguments.replaceAll(this::not);
        return junction(formula.kind() == Kind.AND ? Kind.OR : Kind.AND, arguments);
      }
      case FOR_ALL, EXISTS -> {
        arguments.set(0, not(arguments.get(0)));
        Kind opposite = formula.kind() == Kind.FOR_ALL ? Kind.EXISTS : Kind.FOR_ALL;
        return node(opposite, Type.BOOL, null, List.copyOf(arguments));
      }
      case DUAL -> {
        return dual(arguments.get(1), arguments.get(0));
      }
      default -> {
        return node(Kind.NOT, Type.BOOL, null, List.of(formula));
      }
    }
  }

  public Expr and(Expr... formulas) {
    return and(List.of(formulas));
  }

  public Expr and(List<Expr> formulas) {
    return junction(Kind.AND, formulas);
  }

  public Expr or(Expr... formulas) {
    return or(List.of(formulas));
  }

  public Expr or(List<Expr> formulas) {
    return junction(Kind.OR, formulas);
  }

  private Expr junction(Kind kind, List<Expr> formulas) {
    Expr neutral = truth(kind == Kind.AND);
    Expr decisive = neutral.knownNegation();
    Expr only = neutral;
    int count = 0;
    for (Expr formula : formulas) {
      if (formula == decisive) {
        return decisive;
      }
      if (formula != neutral) {
        only = formula;
        count++;
      }
    }
    if (count <= 1) {
      return only;
    }
    Set<Expr> operands = new LinkedHashSet<>();
    for (Expr formula : formulas) {
      operands.addAll(kind == Kind.AND ? formula.conjuncts() : formula.disjuncts());
    }
    for (Expr operand : operands) {
      if (operand.kind() == Kind.NOT && operands.contains(operand.argument(0))) {
        return decisive;
      }
    }
    return operands.size() == 1 ? only : node(kind, Type.BOOL, null, List.copyOf(operands));
  }

  public Expr implies(Expr premise, Expr conclusion) {
    return or(not(premise), conclusion);
  }

  /** A formula with a separate encoding for each polarity: its own, and that of its negation. */
  public Expr dual(Expr whenTrue, Expr whenFalse) {
    if (whenTrue.isFalse() || whenFalse.isTrue()) {
      return falsity;
    }
    if (whenTrue.isTrue() || whenFalse.isFalse()) {
      return truth;
    }
    return node(Kind.DUAL, Type.BOOL, null, List.of(whenTrue, whenFalse));
  }

  public Expr equal(Expr left, Expr right) {
    if (left == right) {
      return truth;
    }
    if (left.type() == Type.BOOL) {
      return and(implies(left, right), implies(right, left));
    }
    if (left.isValue() && right.isValue()) {
      return falsity;
    }
    List<Expr> ordered = left.id() < right.id() ? List.of(left, right) : List.of(right, left);
    return node(Kind.EQUAL, Type.BOOL, null, ordered);
  }

  public Expr differ(Expr left, Expr right) {
    return not(equal(left, right));
  }

  public Expr isOneOf(Expr term, List<Expr> candidates) {
    List<Expr> equations = new ArrayList<>();
    for (Expr candidate : candidates) {
      equations.add(equal(term, candidate));
    }
    return or(equations);
  }

  public Expr lessEqual(Expr left, Expr right) {
    if (left.kind() == Kind.NUMBER && right.kind() == Kind.NUMBER) {
      return truth(left.number().compareTo(right.number()) <= 0);
    }
    return left == right ? truth : node(Kind.LESS_EQUAL, Type.BOOL, null, List.of(left, right));
  }

  public Expr less(Expr left, Expr right) {
    return not(lessEqual(right, left));
  }

  /** That low &le; term &le; high. */
  public Expr between(Expr low, Expr term, Expr high) {
    return and(lessEqual(low, term), lessEqual(term, high));
  }

  public Expr ite(Expr condition, Expr then, Expr otherwise) {
    if (condition.isTrue() || then == otherwise) {
      return then;
    }
    if (condition.isFalse()) {
      return otherwise;
    }
    if (then.type() == Type.BOOL) {
      return and(implies(condition, then), or(condition, otherwise));
    }
    return node(Kind.ITE, then.type(), null, List.of(condition, then, otherwise));
  }

  /** An integer operation. Division by zero has some unspecified value. */
  public Expr arithmetic(Kind operation, Expr left, Expr right) {
    if (left.kind() == Kind.NUMBER && right.kind() == Kind.NUMBER) {
      BigInteger folded =
          switch (operation) {
            case ADD -> left.number().add(right.number());
            case SUBTRACT -> left.number().subtract(right.number());
            default -> null;
          };
      if (folded != null) {
        return number(folded, Type.INT);
      }
    }
    return node(operation, Type.INT, null, List.of(left, right));
  }

  /** The number of formulas that hold. */
  public Expr count(List<Expr> formulas) {
    Expr sum = number(0);
    for (Expr formula : formulas) {
      sum = plus(sum, ite(formula, number(1), number(0)));
    }
    return sum;
  }

  public Expr plus(Expr left, Expr right) {
    Expr zero = number(0);
    return left == zero ? right : right == zero ? left : arithmetic(Kind.ADD, left, right);
  }

  public Expr forAll(Domain domain, UnaryOperator<Expr> body) {
    return forAll(List.of(domain), variables -> body.apply(variables.get(0)));
  }

  public Expr forAll(List<Domain> domains, Function<List<Expr>, Expr> body) {
    return withVariables(domains, variables -> close(variables, body.apply(variables)));
  }

  /** Calls a function with fresh bound variables, which must not be free in its result. */
  public Expr withVariables(List<Domain> domains, Function<List<Expr>, Expr> body) {
    if (depth + domains.size() > Long.SIZE) {
      throw new UnsupportedFormulaException("it has too many variables");
    }
    List<Expr> variables = new ArrayList<>();
    for (Domain domain : domains) {
      variables.add(node(Kind.BOUND, domain.type(), new Expr.Binding(depth++, domain), List.of()));
    }
    try {
      return body.apply(variables);
    } finally {
      depth -= domains.size();
    }
  }

  public Expr exists(Domain domain, UnaryOperator<Expr> body) {
    return not(forAll(domain, variable -> not(body.apply(variable))));
  }

  /** A universal formula that is instantiated only where all terms of its trigger occur. */
  public Expr axiom(
      List<Domain> domains,
      Function<List<Expr>, Expr> body,
      Function<List<Expr>, List<Expr>> trigger) {
    List<List<Expr>> triggers = new ArrayList<>();
    Expr axiom =
        forAll(
            domains,
            variables -> {
              triggers.add(trigger.apply(variables));
              return body.apply(variables);
            });
    return triggered(axiom, triggers);
  }

  /** That something holds of every application of a symbol, wherever one occurs. */
  public Expr everywhere(Symbol symbol, UnaryOperator<Expr> property) {
    return axiom(
        symbol.domains(),
        arguments -> property.apply(apply(symbol, arguments)),
        arguments -> List.of(apply(symbol, arguments)));
  }

  /** Gives a universal formula its alternative triggers. */
  public Expr triggered(Expr formula, List<List<Expr>> triggers) {
    if (formula.kind() == Kind.FOR_ALL) {
      formula.trigger(triggers);
    }
    return formula;
  }

  /** Binds those of the variables that the body has. */
  public Expr close(List<Expr> variables, Expr body) {
    List<Expr> arguments = new ArrayList<>(List.of(body));
    for (Expr variable : variables) {
      if ((body.freeVariables() & variable.freeVariables()) != 0) {
        arguments.add(variable);
      }
    }
    return arguments.size() == 1
        ? body
        : node(Kind.FOR_ALL, Type.BOOL, null, List.copyOf(arguments));
  }

  /** The same operation on other arguments. It must not be a quantifier. */
  public Expr rebuild(Expr expr, List<Expr> arguments) {
    return switch (expr.kind()) {
      case TRUE, FALSE, NUMBER, BOUND -> expr;
      case APPLY -> apply(expr.symbol(), arguments);
      case NOT -> not(arguments.get(0));
      case AND, OR -> junction(expr.kind(), arguments);
      case EQUAL -> equal(arguments.get(0), arguments.get(1));
      case LESS_EQUAL -> lessEqual(arguments.get(0), arguments.get(1));
      case ITE -> ite(arguments.get(0), arguments.get(1), arguments.get(2));
      case DUAL -> dual(arguments.get(0), arguments.get(1));
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO ->
          arithmetic(expr.kind(), arguments.get(0), arguments.get(1));
      case FOR_ALL, EXISTS -> throw new IllegalArgumentException("a quantifier");
    };
  }

  private Expr node(Kind kind, Type type, Object head, List<Expr> arguments) {
    Interrupts.check();
    Expr candidate = new Expr(kind, type, head, arguments);
    Expr known = nodes.putIfAbsent(candidate, candidate);
    if (known != null) {
      return known;
    }
    candidate.register(nodes.size() - 1);
    return candidate;
  }
}
