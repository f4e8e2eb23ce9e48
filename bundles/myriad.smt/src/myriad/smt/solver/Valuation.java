package myriad.smt.solver;

import com.microsoft.z3.Native;
import com.microsoft.z3.enumerations.Z3_lbool;
import java.math.BigInteger;
import myriad.smt.formula.Expr;

/** A Z3 model, which gives a value to every term without quantifiers. */
final class Valuation implements AutoCloseable {
  private final Z3 z3;
  private final long model;

  Valuation(Z3 z3, long model) {
    this.z3 = z3;
    this.model = model;
    Native.modelIncRef(z3.context(), model);
  }

  /** A handle that is the same for two terms exactly when their values are. */
  long valueOf(Expr term) {
    Native.LongPtr value = new Native.LongPtr();
    if (!Native.modelEval(z3.context(), model, z3.translator().translate(term), true, value)) {
      throw new IllegalStateException("Z3 could not evaluate " + term);
    }
    return value.value;
  }

  boolean isTrue(Expr formula) {
    return Native.getBoolValue(z3.context(), valueOf(formula)) == Z3_lbool.Z3_L_TRUE.toInt();
  }

  BigInteger integer(Expr term) {
    return new BigInteger(Native.getNumeralString(z3.context(), valueOf(term)));
  }

  @Override
  public void close() {
    Native.modelDecRef(z3.context(), model);
  }
}
