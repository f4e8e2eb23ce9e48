package myriad.lang.builtin;

import java.util.List;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Builds cells as terms. */
public final class Cells {
  private Cells() {}

  /**
   * An unmarked cell of height 0. Levels beyond the given lists have no successor and a free lock.
   */
  public static Term of(Term data, List<Term> successors, List<Term> owners) {
    return of(data, array(Terms.NULL, successors), array(Terms.NO_THREAD, owners), Terms.ZERO);
  }

  static Term of(Term data, Term successors, Term owners, Term height) {
    return Terms.apply(Op.RECORD, data, successors, owners, Terms.apply(Op.UNMARKED), height);
  }

  /** A cell with another owner for the lock of one level. */
  static Term withOwner(Term cell, Term level, Term owner) {
    // Mentioning a changed cell twice would double the term with each further change.
    if (cell instanceof Term.With changed && changed.field() == LeapFields.LOCKS) {
      return withOwner(changed.record(), changed.value(), level, owner);
    }
    return withOwner(cell, new Term.Get(LeapFields.LOCKS, cell), level, owner);
  }

  private static Term withOwner(Term cell, Term owners, Term level, Term owner) {
    return new Term.With(LeapFields.LOCKS, cell, Terms.apply(Op.STORE, owners, level, owner));
  }

  private static Term array(Term rest, List<Term> entries) {
    Term array = Terms.apply(Op.FILLED, rest);
    for (int level = 0; level < entries.size(); level++) {
      array = Terms.apply(Op.STORE, array, Terms.number(level), entries.get(level));
    }
    return array;
  }
}
