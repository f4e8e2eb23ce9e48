package myriad.engine.traces.formula;

import java.util.BitSet;
import myriad.engine.analysis.Linear;
import myriad.logic.Rewriting;
import myriad.logic.Sort;

/**
 * The variable part of a literal, hash-consed by {@link Literals}. Its coefficients are coprime,
 * and the first is positive.
 *
 * @param variables those that it reads, by the factory's numbers
 */
record Sum(int id, Linear<Unknown> linear, BitSet variables) {

  /** The sort of its unknowns. */
  Sort sort() {
    return linear.factors().firstKey().term().sort();
  }

  /** Whether its unknowns are all variables. */
  boolean isPlain() {
    return linear.factors().keySet().stream().allMatch(each -> Rewriting.isVariable(each.term()));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Sum that && id == that.id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
