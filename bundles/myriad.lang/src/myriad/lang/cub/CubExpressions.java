package myriad.lang.cub;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import myriad.engine.result.Counts;
import myriad.engine.system.Span;
import myriad.lang.cub.CubSymbols.Typed;
import myriad.lang.source.InputError;
import myriad.lang.source.Limits;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Type-checks Cubicle expressions, and lowers them to terms. */
final class CubExpressions {
  private static final String FORMULA = "a formula";
  private static final String INT = "int";
  private static final int MOST_PARTS = 1_000_000;
  private static final int DEEPEST = 1000;

  private final CubSymbols symbols;
  private final ProcessValues processValues = new ProcessValues();
  private int variables;
  private int parts;
  private int depth;

  CubExpressions(CubSymbols symbols) {
    this.symbols = symbols;
  }

  /** How the expressions so far have used values of type {@code proc}. */
  ProcessValues processValues() {
    return processValues;
  }

  /** A logical variable with a fresh name. */
  Variable fresh(String name, Sort sort) {
    return Variable.logical(name + "." + ++variables, sort);
  }

  /** The formula that the processes are pairwise distinct. */
  static Term areDistinct(List<Term> processes) {
    return differ(processes, List.of());
  }

  private static Term differ(List<Term> processes, List<Term> others) {
    List<Term> earlier = new ArrayList<>(others);
    List<Term> facts = new ArrayList<>();
    for (Term process : processes) {
      earlier.forEach(it -> facts.add(Terms.notEqual(process, it)));
      earlier.add(process);
    }
    return Terms.and(facts);
  }

  Term formula(CubExpression expression, CubScope scope) {
    return ofType(FORMULA, expression, scope);
  }

  private Term ofType(String type, CubExpression expression, CubScope scope) {
    Typed value = lower(expression, scope);
    expect(type, value, expression.span());
    return value.term();
  }

  private static void expect(String type, Typed value, Span span) {
    if (!value.type().equals(type)) {
      throw new InputError(span, "expected " + noun(type) + ", but this is " + noun(value.type()));
    }
  }

  private static String noun(String type) {
    return type.equals(FORMULA) ? type : "a value of type " + Wording.quoted(type);
  }

  /** The term to store in a place. */
  Term value(Typed place, CubExpression expression, CubScope scope) {
    Typed value = lower(expression, scope);
    expect(place.type(), value, expression.span());
    return aligned(place, value, ProcessValues.Use.ASSIGNMENT).get(1);
  }

  List<Term> processes(List<Span> names, CubScope scope) {
    return names.stream()
        .map(
            name -> {
              Typed value = scope.resolve(name);
              if (!isProcess(value.term())) {
                throw new InputError(
                    name, "an index is a process that a transition or a quantifier names");
              }
              return value.term();
            })
        .toList();
  }

  /** Whether a term is a process parameter. Only those start with a lower-case letter. */
  private static boolean isProcess(Term term) {
    return term instanceof Term.Named named
        && Character.isLowerCase(named.variable().name().charAt(0));
  }

  Typed lower(CubExpression expression, CubScope scope) {
    if (++parts > MOST_PARTS || ++depth > DEEPEST) {
      throw new InputError(
          expression.span(), "the predicates are too large once they are written out");
    }
    Typed value = dispatch(expression, scope);
    depth--;
    return value;
  }

  private Typed dispatch(CubExpression expression, CubScope scope) {
    Span span = expression.span();
    if (expression instanceof CubExpression.Entry entry) {
      return symbols.storage(span, entry.indices().size()).at(processes(entry.indices(), scope));
    } else if (expression instanceof CubExpression.Operation operation) {
      return operation(operation, scope);
    } else if (expression instanceof CubExpression.Quantified quantified) {
      return new Typed(quantified(quantified, scope), FORMULA);
    } else if (expression instanceof CubExpression.Call call) {
      return new Typed(expanded(call, scope), FORMULA);
    }
    return expression instanceof CubExpression.Numeral ? numeral(span) : named(span, scope);
  }

  private static Typed numeral(Span span) {
    if (span.text().contains(".")) {
      throw new InputError(span, CubSymbols.NO_REALS);
    } else if (span.length() > Limits.LONGEST_TOKEN) {
      throw new InputError(
          span, "a number can have " + Limits.figure(Limits.LONGEST_TOKEN) + " digits at most");
    }
    return new Typed(new Term.Numeral(new BigInteger(span.text())), INT);
  }

  private Typed named(Span name, CubScope scope) {
    if (name.text().equals("true") || name.text().equals("false")) {
      return new Typed(name.text().equals("true") ? Terms.TRUE : Terms.FALSE, FORMULA);
    } else if (!Character.isUpperCase(name.text().charAt(0))) {
      return scope.resolve(name);
    }
    return symbols.resolve(name) instanceof CubSymbols.Constructor constructor
        ? constructor.value()
        : symbols.storage(name, 0).at(List.of());
  }

  private Term expanded(CubExpression.Call call, CubScope scope) {
    CubModel.Block predicate = symbols.predicate(call.span());
    if (predicate.span().offset() >= scope.before()) {
      throw new InputError(
          call.span(), "a predicate can use only those that are defined before it");
    } else if (predicate.parameters().size() != call.arguments().size()) {
      throw new InputError(
          call.span(),
          Wording.quoted(call.span().text())
              + " takes "
              + Counts.of(predicate.parameters().size(), "argument"));
    }
    CubScope inside = scope.inside(predicate);
    for (int i = 0; i < call.arguments().size(); i++) {
      inside =
          inside.with(predicate.parameters().get(i).text(), lower(call.arguments().get(i), scope));
    }
    return formula(predicate.formula(), inside);
  }

  private Term quantified(CubExpression.Quantified quantified, CubScope scope) {
    String word = quantified.span().text();
    List<Variable> bound = new ArrayList<>();
    CubScope inside = scope;
    for (Span name : CubReader.few(quantified.variables())) {
      bound.add(fresh(name.text(), Sort.TID));
      inside = inside.with(name, Terms.own(bound.get(bound.size() - 1)));
    }
    Term range =
        differ(
            bound.stream().map(Terms::own).toList(),
            word.endsWith("_other") ? scope.parameters() : List.of());
    Term body = formula(quantified.body(), inside);
    boolean isUniversal = word.startsWith("forall");
    Term all =
        CubReader.forAll(bound, Terms.implies(range, isUniversal ? body : Terms.opposite(body)));
    return isUniversal ? all : Terms.not(all);
  }

  private Typed operation(CubExpression.Operation operation, CubScope scope) {
    String operator = operation.span().text();
    Function<String, List<Term>> operands =
        type -> operation.operands().stream().map(it -> ofType(type, it, scope)).toList();
    return switch (operator) {
      case "+" -> new Typed(Terms.apply(Op.ADD, operands.apply(INT)), INT);
      case "*" -> new Typed(Terms.apply(Op.MULTIPLY, operands.apply(INT)), INT);
      case "-" -> new Typed(difference(operands.apply(INT)), INT);
      case "&&", "||", "=>", "<=>", "not", "if" ->
          new Typed(connected(operator, operands.apply(FORMULA)), FORMULA);
      default -> new Typed(comparison(operation, scope), FORMULA);
    };
  }

  private static Term difference(List<Term> operands) {
    return operands.size() == 2
        ? Terms.apply(Op.SUBTRACT, operands)
        : operands.get(0) instanceof Term.Numeral numeral
            ? new Term.Numeral(numeral.value().negate())
            : Terms.apply(Op.NEGATE, operands);
  }

  private static Term connected(String connective, List<Term> operands) {
    Term first = operands.get(0);
    return switch (connective) {
      case "&&" -> Terms.and(operands);
      case "||" -> Terms.or(operands);
      case "=>" -> Terms.implies(first, operands.get(1));
      case "<=>" -> Terms.equal(first, operands.get(1));
      case "not" -> Terms.opposite(first);
      default ->
          Terms.and(
              Terms.implies(first, operands.get(1)), Terms.or(List.of(first, operands.get(2))));
    };
  }

  private Term comparison(CubExpression.Operation operation, CubScope scope) {
    String operator = operation.span().text();
    Typed left = lower(operation.operands().get(0), scope);
    Typed right = lower(operation.operands().get(1), scope);
    expect(left.type(), right, operation.operands().get(1).span());
    boolean orders = !operator.equals("=") && !operator.equals("<>");
    if (orders && !left.type().equals(INT) && !left.type().equals(CubSymbols.PROC)) {
      throw new InputError(operation.span(), "only integers and processes have an order");
    }
    List<Term> sides =
        aligned(left, right, orders ? ProcessValues.Use.ORDER : ProcessValues.Use.EQUALITY);
    Op op = operator.endsWith("=") ? Op.LESS_EQUAL : Op.LESS;
    return !orders
        ? equality(sides, operator.equals("="))
        : operator.startsWith("<")
            ? Terms.apply(op, sides)
            : Terms.apply(op, sides.get(1), sides.get(0));
  }

  private static Term equality(List<Term> sides, boolean holds) {
    Term right = sides.get(1);
    if (right.equals(Terms.TRUE) || right.equals(Terms.FALSE)) {
      return right.equals(Terms.TRUE) == holds ? sides.get(0) : Terms.not(sides.get(0));
    }
    return Terms.apply(holds ? Op.EQUAL : Op.NOT_EQUAL, sides);
  }

  /**
   * Brings two terms of one type to one sort: a process becomes its identifier if the other term is
   * an identifier.
   */
  private List<Term> aligned(Typed left, Typed right, ProcessValues.Use use) {
    List<Term> sides = List.of(left.term(), right.term());
    if (!left.type().equals(CubSymbols.PROC)) {
      return sides;
    }
    processValues.note(
        sides.stream()
            .filter(it -> !isProcess(it))
            .map(
                it ->
                    Terms.variableOf(Terms.is(it, Op.SELECT) ? it.operands().get(0) : it)
                        .orElseThrow()
                        .name())
            .toList(),
        use);
    Sort sort = left.term().sort() == Sort.TID ? right.term().sort() : left.term().sort();
    return sides.stream()
        .map(it -> it.sort() == sort ? it : new Term.Local(ProcessValues.identifier(sort), it))
        .toList();
  }
}
