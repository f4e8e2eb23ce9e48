package myriad.smt.formula;

/** A formula is outside what the encoding can say. The message ends a sentence about it. */
public final class UnsupportedFormulaException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnsupportedFormulaException(String reason) {
    super(reason);
  }
}
