package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import myriad.logic.Sort;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Rewriter;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Encodes the cardinalities of sets and the counts of threads.
 *
 * <p>Each becomes a sum: a symbol for the size of a simpler set, plus corrections for the values
 * that the set's formula singles out. So a step that moves one thread, or adds one member, leaves
 * the symbol unchanged. {@code VennRegions} relates the symbols to each other.
 */
final class Cardinalities {
  /** Each doubles the number of symbols. */
  private static final int MOST_CASES = 3;

  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Map<List<Object>, Expr> placeholders = new HashMap<>();
  private final Map<List<Object>, Symbol> symbols = new HashMap<>();

  Cardinalities(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
  }

  /** How many values of a sort have a property. In every state they must be finitely many. */
  Expr size(Sort member, SymbolicSet.Property property) {
    if (member == Sort.TID) {
      Expr none = vocabulary.noThread();
      return exprs.plus(
          threads(thread -> property.of(new Symbolic.Scalar(thread))),
          exprs.count(List.of(property.of(new Symbolic.Scalar(none)))));
    }
    return exprs.withVariables(
        SymbolicValues.domains(member, Domain.MEMBER),
        parts -> {
          Expr sum = exprs.number(0);
          for (Symbolic value : SymbolicValues.built(exprs, member, parts.iterator())) {
            sum = exprs.plus(sum, size(parts, property.of(value)));
          }
          return sum;
        });
  }

  /** For how many values of some variables a formula holds. */
  private Expr size(List<Expr> parts, Expr formula) {
    if (parts.isEmpty()) {
      return exprs.count(List.of(formula));
    }
    // Every symbol for a set of lone tids counts threads, so that all lie within the set of those.
    boolean areThreads = parts.size() == 1 && parts.get(0).type() == Type.TID;
    Members members = new Members(parts, areThreads);
    Expr hasNoThread = areThreads ? members.at(vocabulary.noThread(), formula) : exprs.truth(false);
    return exprs.plus(members.size(formula), exprs.count(List.of(hasNoThread)));
  }

  /** How many threads have a property. */
  Expr threads(UnaryOperator<Expr> property) {
    Optional<List<Expr>> all = vocabulary.allThreads();
    return all.isPresent()
        ? exprs.count(all.get().stream().map(property).toList())
        : exprs.withVariables(
            List.of(Domain.TID),
            parts -> new Members(parts, true).size(property.apply(parts.get(0))));
  }

  private Expr placeholder(String role, int index, Type type) {
    return placeholders.computeIfAbsent(
        List.of(role, index, type),
        key -> exprs.apply(new Symbol(role, List.of(), type, Symbol.Role.PLAIN)));
  }

  /** Counts the values of some variables for which formulas hold. A lone tid is never {@code #}. */
  private final class Members {
    private final List<Expr> parts;
    private final long variables;
    private final boolean areThreads;

    Members(List<Expr> parts, boolean areThreads) {
      this.parts = parts;
      this.areThreads = areThreads;
      this.variables = parts.stream().mapToLong(Expr::freeVariables).reduce(0, (a, b) -> a | b);
    }

    private boolean isFixed(Expr part) {
      return (part.freeVariables() & variables) == 0;
    }

    Expr size(Expr formula) {
      Set<Expr> points = new LinkedHashSet<>();
      Expr elsewhere =
          Rewriter.rewrite(
              exprs,
              formula,
              part -> {
                Optional<Expr> point = pointOf(part);
                point.ifPresent(points::add);
                return point
                    .map(it -> exprs.truth(false))
                    .or(() -> Optional.of(part).filter(this::isFixed));
              });
      Expr size = byCases(elsewhere, MOST_CASES);
      List<Expr> passed = new ArrayList<>(areThreads ? List.of(vocabulary.noThread()) : List.of());
      for (Expr point : points) {
        Expr isNew = exprs.not(exprs.isOneOf(point, passed));
        List<Expr> rest = parts.subList(1, parts.size());
        Expr gained = Cardinalities.this.size(rest, exprs.and(isNew, at(point, formula)));
        Expr lost = Cardinalities.this.size(rest, exprs.and(isNew, at(point, elsewhere)));
        size = exprs.plus(size, exprs.arithmetic(Expr.Kind.SUBTRACT, gained, lost));
        passed.add(point);
      }
      return size;
    }

    /** The fixed term with which an atom equates the first variable. */
    private Optional<Expr> pointOf(Expr atom) {
      int side = atom.kind() == Expr.Kind.EQUAL ? atom.arguments().indexOf(parts.get(0)) : -1;
      return side >= 0
          ? Optional.of(atom.argument(1 - side)).filter(this::isFixed)
          : Optional.empty();
    }

    Expr at(Expr point, Expr formula) {
      return Rewriter.rewrite(
          exprs,
          formula,
          part ->
              part == parts.get(0) ? Optional.of(point) : Optional.of(part).filter(this::isFixed));
    }

    /** Splits on the conditions that are the same for all members. */
    private Expr byCases(Expr formula, int left) {
      List<Expr> conditions = new ArrayList<>();
      Rewriter.rewrite(
          exprs,
          formula,
          part -> {
            if (isFixed(part) && part.type() == Type.BOOL && !part.isTrue() && !part.isFalse()) {
              conditions.add(part);
            }
            return Optional.of(part).filter(this::isFixed);
          });
      if (conditions.isEmpty() || left == 0) {
        return formula.isFalse() ? exprs.number(0) : symbolFor(formula);
      }
      Expr condition = conditions.get(0);
      return exprs.ite(
          condition,
          byCases(given(condition, formula), left - 1),
          byCases(given(exprs.not(condition), formula), left - 1));
    }

    private Expr given(Expr fact, Expr formula) {
      return Rewriter.rewrite(
          exprs,
          formula,
          part ->
              part == fact || part == exprs.not(fact)
                  ? Optional.of(exprs.truth(part == fact))
                  : Optional.of(part).filter(this::isFixed));
    }

    /** The fixed terms become arguments, so that equal ones give equal sizes. */
    private Expr symbolFor(Expr formula) {
      List<Expr> holes = new ArrayList<>();
      for (Expr part : parts) {
        holes.add(placeholder("member", holes.size(), part.type()));
      }
      List<Expr> arguments = new ArrayList<>();
      Expr shape =
          Rewriter.rewrite(
              exprs,
              formula,
              part -> {
                if (parts.contains(part)) {
                  return Optional.of(holes.get(parts.indexOf(part)));
                } else if (part.isValue() || part.type() == Type.BOOL && part.isClosed()) {
                  return Optional.of(part);
                } else if (part.type() == Type.BOOL || !isFixed(part)) {
                  return Optional.empty();
                }
                if (!arguments.contains(part)) {
                  holes.add(placeholder("argument", arguments.size(), part.type()));
                  arguments.add(part);
                }
                return Optional.of(holes.get(parts.size() + arguments.indexOf(part)));
              });
      Symbol symbol =
          symbols.computeIfAbsent(List.of(shape, holes, areThreads), key -> declare(shape, holes));
      return exprs.apply(symbol, arguments);
    }

    private Symbol declare(Expr shape, List<Expr> holes) {
      List<Type> types = holes.stream().skip(parts.size()).map(Expr::type).toList();
      Symbol symbol = new Symbol("count", types, Type.INT, Symbol.Role.PLAIN);
      boolean isEveryThread = areThreads && shape.isTrue();
      symbol.counts(
          new Symbol.Counted(
              parts.stream().map(Expr::domain).toList(),
              (arguments, member) -> {
                List<Expr> values = Stream.concat(member.stream(), arguments.stream()).toList();
                return exprs.and(
                    areThreads
                        ? exprs.differ(member.get(0), vocabulary.noThread())
                        : exprs.truth(true),
                    Rewriter.substitute(exprs, shape, holes, values));
              },
              isEveryThread));
      if (isEveryThread) {
        symbol.axiomatise(() -> List.of(exprs.less(exprs.number(0), exprs.apply(symbol))));
      }
      return symbol;
    }
  }
}
