package myriad.smt.formula;

/** What a bound variable ranges over. */
public enum Domain {
  /** All integers: levels and array indices. */
  INDEX(Type.INT),
  /** All integers, in a formula that is decided by those in some finite set. */
  MEMBER(Type.INT),
  ELEM(Type.ELEM),
  ADDR(Type.ADDR),
  /** The threads and {@code #}. */
  TID(Type.TID);

  private final Type type;

  Domain(Type type) {
    this.type = type;
  }

  public Type type() {
    return type;
  }
}
