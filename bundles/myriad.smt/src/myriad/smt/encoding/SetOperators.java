package myriad.smt.encoding;

import java.util.List;
import java.util.function.BinaryOperator;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;

/** The operators on sets of integers and of pairs. */
final class SetOperators {
  /** A value, and the condition under which it is defined. */
  record Partial(Symbolic value, Expr defined) {}

  private final Vocabulary vocabulary;
  private final Exprs exprs;

  SetOperators(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
  }

  /** The least or the greatest member. */
  Partial extreme(Op op, Sort member, SymbolicSet set) {
    BinaryOperator<Expr> beats =
        op == Op.LEAST ? exprs::lessEqual : (left, right) -> exprs.lessEqual(right, left);
    SymbolicSet numbers = member == Sort.INT ? set : set.map(pair -> pair.get(LeapFields.NUMBER));
    Expr best =
        vocabulary
            .definitions()
            .some(
                "extreme",
                Type.INT,
                m -> numbers.forAll(n -> exprs.and(numbers.contains(m), beats.apply(m, n.expr()))));
    if (member == Sort.INT) {
      return new Partial(new Scalar(best), set.contains(best));
    }
    SymbolicSet tied = set.filter(pair -> exprs.equal(number(pair), best));
    Expr thread =
        vocabulary
            .definitions()
            .some("holder", Type.TID, t -> tied.forAll(pair -> set.contains(pair(best, t))));
    Symbolic pair = pair(best, thread);
    Expr alone = tied.forAll(other -> exprs.equal(other.get(LeapFields.THREAD).expr(), thread));
    return new Partial(pair, exprs.and(set.contains(pair), alone));
  }

  SymbolicSet atMost(SymbolicSet set, Expr bound) {
    return set.filter(member -> exprs.lessEqual(number(member), bound));
  }

  /** That some pair has this value in a field. */
  Expr has(SymbolicSet pairs, Field field, Expr value) {
    return pairs.exists(pair -> exprs.equal(pair.get(field).expr(), value));
  }

  /** That no two pairs agree in a field. */
  Expr isKey(SymbolicSet pairs, Field key) {
    return pairs.forAll(
        first ->
            pairs.forAll(
                second ->
                    exprs.implies(
                        exprs.equal(first.get(key).expr(), second.get(key).expr()),
                        SymbolicValues.same(exprs, first, second))));
  }

  private static Symbolic pair(Expr number, Expr thread) {
    return new Tuple(List.of(new Scalar(number), new Scalar(thread)));
  }

  private static Expr number(Symbolic member) {
    return (member instanceof Tuple ? member.get(LeapFields.NUMBER) : member).expr();
  }
}
