package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import myriad.logic.Field;
import myriad.smt.formula.Expr;

/** A value of any sort, in terms of first-order formulas. */
sealed interface Symbolic
    permits Symbolic.Scalar, Symbolic.Tuple, Symbolic.Array, SymbolicSet, SymbolicPath, Memory {

  /** The formula or term of a scalar. */
  default Expr expr() {
    return ((Scalar) this).value();
  }

  /** A field of a record. */
  default Symbolic get(Field field) {
    return ((Tuple) this).fields().get(field.index());
  }

  /** A truth value, mark, integer, thread, element or address. */
  record Scalar(Expr value) implements Symbolic {}

  /** A record. */
  record Tuple(List<Symbolic> fields) implements Symbolic {
    Tuple with(Field field, Symbolic value) {
      List<Symbolic> changed = new ArrayList<>(fields);
      changed.set(field.index(), value);
      return new Tuple(changed);
    }
  }

  /** An array. */
  @FunctionalInterface
  non-sealed interface Array extends Symbolic {
    Symbolic at(Expr index);
  }
}
