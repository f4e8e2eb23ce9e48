package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;

/**
 * Whether heap symbols take a skiplist level. Plain lists are solved faster without a level
 * argument.
 */
public enum Levels {
  ONLY_ZERO,
  ALL;

  /** The domain of a level, or nothing where there is only level 0. */
  List<Domain> domain() {
    return this == ALL ? List.of(Domain.INDEX) : List.of();
  }

  /** The parameters of a function that has a value for every level. */
  List<Type> parameters(Type... rest) {
    return this == ALL ? prepend(Type.INT, rest) : List.of(rest);
  }

  /** The arguments of a function that has a value for every level. */
  List<Expr> arguments(Expr level, Expr... rest) {
    if (this != ALL && (level.kind() != Expr.Kind.NUMBER || level.number().signum() != 0)) {
      throw new IllegalStateException("level " + level + " where there are no levels");
    }
    return this == ALL ? prepend(level, rest) : List.of(rest);
  }

  /** The level among the arguments of a function that has a value for every level. */
  Expr among(List<Expr> arguments, Exprs exprs) {
    return this == ALL ? arguments.get(0) : exprs.number(0);
  }

  private static <T> List<T> prepend(T first, T[] rest) {
    List<T> all = new ArrayList<>(rest.length + 1);
    all.add(first);
    all.addAll(List.of(rest));
    return all;
  }

  /** The levels that these terms need. */
  public static Levels of(Collection<Term> terms) {
    for (Term term : terms) {
      if (needsLevels(term) || of(term.operands()) == ALL) {
        return ALL;
      }
    }
    return ONLY_ZERO;
  }

  private static boolean needsLevels(Term term) {
    if (!(term instanceof Term.Apply apply)) {
      return false;
    }
    List<Term> operands = apply.operands();
    return switch (apply.op()) {
      case SKIPLIST -> true;
      case EQUAL, NOT_EQUAL -> operands.get(0).sort().canHold(Levels::hasLevels);
      case SELECT, STORE -> hasLevels(operands.get(0).sort()) && !Terms.isZero(operands.get(1));
      default -> apply.op().takesLevel() && !Terms.isZero(operands.get(operands.size() - 1));
    };
  }

  /** Whether a value of a sort may hold the successors or the locks of a cell. */
  static boolean hasLevels(Sort sort) {
    return sort == Sort.CELL
        || sort == Sort.MEM
        || sort == Sort.ADDR_ARRAY
        || sort == Sort.TID_ARRAY;
  }
}
