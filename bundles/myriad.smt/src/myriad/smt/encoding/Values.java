package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import myriad.logic.Sort;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;
import myriad.smt.formula.UnsupportedFormulaException;

/** The operations that values of every sort have. */
final class Values {
  private Values() {}

  static Type type(Sort scalar) {
    return scalar == Sort.BOOL || scalar == Sort.MARK ? Type.BOOL : domain(scalar).type();
  }

  static Domain domain(Sort scalar) {
    return switch (scalar) {
      case INT -> Domain.INDEX;
      case ELEM -> Domain.ELEM;
      case ADDR -> Domain.ADDR;
      case TID -> Domain.TID;
      default -> throw new IllegalArgumentException("nothing ranges over " + scalar);
    };
  }

  /** What the parts of a set's member range over. */
  static List<Domain> memberDomains(Sort member) {
    return switch (member) {
      case INT -> List.of(Domain.MEMBER);
      case PAIR -> List.of(Domain.MEMBER, Domain.TID);
      case SLOT -> List.of(Domain.ADDR, Domain.MEMBER);
      default -> List.of(domain(member));
    };
  }

  static Expr equal(Exprs exprs, Symbolic left, Symbolic right) {
    if (left instanceof Scalar) {
      return exprs.equal(left.expr(), right.expr());
    }
    if (left instanceof Tuple tuple) {
      List<Expr> fields = new ArrayList<>();
      for (int i = 0; i < tuple.fields().size(); i++) {
        fields.add(equal(exprs, tuple.fields().get(i), ((Tuple) right).fields().get(i)));
      }
      return exprs.and(fields);
    }
    if (left instanceof Array array) {
      return exprs.forAll(Domain.INDEX, i -> equal(exprs, array.at(i), ((Array) right).at(i)));
    }
    if (left instanceof SymbolicSet set) {
      return exprs.and(set.isSubsetOf((SymbolicSet) right), ((SymbolicSet) right).isSubsetOf(set));
    }
    if (left instanceof SymbolicPath path) {
      SymbolicPath other = (SymbolicPath) right;
      return exprs.and(equal(exprs, path.addresses(), other.addresses()), path.keepsOrderIn(other));
    }
    return exprs.forAll(
        Domain.ADDR, a -> equal(exprs, ((Memory) left).cell(a), ((Memory) right).cell(a)));
  }

  /** One value if a condition holds, and another if not. */
  static Symbolic choose(Exprs exprs, Expr condition, Symbolic then, Symbolic otherwise) {
    if (condition.isTrue() || condition.isFalse()) {
      return condition.isTrue() ? then : otherwise;
    }
    if (then instanceof Scalar) {
      return new Scalar(exprs.ite(condition, then.expr(), otherwise.expr()));
    }
    if (then instanceof Tuple tuple) {
      List<Symbolic> fields = new ArrayList<>();
      for (int i = 0; i < tuple.fields().size(); i++) {
        fields.add(
            choose(exprs, condition, tuple.fields().get(i), ((Tuple) otherwise).fields().get(i)));
      }
      return new Tuple(fields);
    }
    if (then instanceof Array array) {
      return (Array) i -> choose(exprs, condition, array.at(i), ((Array) otherwise).at(i));
    }
    if (then instanceof SymbolicSet set) {
      return set.filter(member -> condition)
          .union(((SymbolicSet) otherwise).filter(member -> exprs.not(condition)));
    }
    if (then instanceof SymbolicPath path) {
      SymbolicPath other = (SymbolicPath) otherwise;
      return new SymbolicPath.Ordered(
          (SymbolicSet) choose(exprs, condition, path.addresses(), other.addresses()),
          (x, y) -> exprs.ite(condition, path.precedes(x, y), other.precedes(x, y)));
    }
    throw new UnsupportedFormulaException("it has a memory that is local to a thread");
  }
}
