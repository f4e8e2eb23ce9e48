package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import myriad.logic.Field;
import myriad.logic.Sort;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** A symbolic value of any sort, represented by solver terms and formulas. */
sealed interface Symbolic
    permits Symbolic.Scalar,
        Symbolic.Tuple,
        Symbolic.Array,
        Symbolic.Sequence,
        SymbolicSet,
        SymbolicPath,
        SymbolicMemory {

  /** The formula or term of a scalar. */
  default Expr expr() {
    return ((Scalar) this).value();
  }

  /** A field of a tuple. */
  default Symbolic get(Field field) {
    return ((Tuple) this).fields().get(field.index());
  }

  /** A truth value, mark, integer, thread, element or address. */
  record Scalar(Expr value) implements Symbolic {}

  /** A tuple. */
  record Tuple(List<Symbolic> fields) implements Symbolic {
    Tuple with(Field field, Symbolic value) {
      List<Symbolic> changed = new ArrayList<>(fields);
      changed.set(field.index(), value);
      return new Tuple(changed);
    }
  }

  /** A map. */
  non-sealed interface Array extends Symbolic {
    Symbolic at(Symbolic key);

    default Symbolic at(Expr key) {
      return at(new Scalar(key));
    }

    default Sort keys() {
      return Sort.INT;
    }
  }

  /** A map that is given by a function. */
  record Mapping(Sort keys, UnaryOperator<Symbolic> entries) implements Array {
    @Override
    public Symbolic at(Symbolic key) {
      return entries.apply(key);
    }
  }

  /**
   * A sequence.
   *
   * @param items by index. Where there is no item, it gives anything.
   */
  record Sequence(Expr size, Function<Expr, Symbolic> items) implements Symbolic {
    Expr has(Exprs exprs, Expr index) {
      return exprs.and(exprs.lessEqual(exprs.number(0), index), exprs.less(index, size));
    }

    /** That something holds at the index of every item. */
    Expr forAll(Exprs exprs, UnaryOperator<Expr> property) {
      return exprs.forAll(Domain.INDEX, i -> exprs.implies(has(exprs, i), property.apply(i)));
    }
  }
}
