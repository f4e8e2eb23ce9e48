package myriad.smt.formula;

/** The sorts that the solver sees. Sets, arrays and records are functions over these. */
public enum Type {
  BOOL,
  INT,
  /** Densely ordered. */
  ELEM,
  ADDR,
  TID
}
