package myriad.engine.views;

import myriad.logic.Variable;

/**
 * The bits that hold a variable, in the word of the globals or in that of a member.
 *
 * @param low the value for which the code 0 stands
 * @param high the greatest value; of a pointer or cursor, the greatest code
 * @param tie of a global pointer, the bit in the word of the member to which it points; of a local
 *     pointer or cursor, its bit in a label
 */
record BitField(Variable variable, Kind kind, int shift, long mask, long low, long high, long tie) {
  /** The codes of a pointer. One that points to another thread may point to no member. */
  static final int NOBODY = 0;

  static final int OTHER = 1;
  static final int SELF = 2;

  /** How the bits are read. */
  enum Kind {
    /** A truth value, or an integer of a finite type. */
    FINITE,
    /** A plain integer, as long as it is small. With the code 0 it has its unknown first value. */
    INTEGER,
    /** A thread or {@code #}. */
    POINTER,
    /**
     * The progress of a scan: which members it has passed. The code says whether it has passed its
     * owner.
     */
    CURSOR
  }

  boolean isGlobal() {
    return variable.kind() == Variable.Kind.GLOBAL;
  }

  long code(long word) {
    return (word & mask) >>> shift;
  }

  long with(long word, long code) {
    return word & ~mask | code << shift;
  }
}
