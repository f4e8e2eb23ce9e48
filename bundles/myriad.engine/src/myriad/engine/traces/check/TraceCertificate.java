package myriad.engine.traces.check;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Step;
import myriad.logic.Term;

/**
 * A finished proof, in a form that can be checked without searching.
 *
 * @param facts the formulas of the automaton's states. The other components refer to them by index.
 * @param initial the facts of every initial state
 * @param triples what each move establishes. It also keeps the facts that it cannot change.
 * @param points for the locations that runs can reach, sets of facts of which one holds there
 */
public record TraceCertificate(
    List<Term> facts,
    BitSet initial,
    Map<Move, List<Triple>> triples,
    Map<LocationVector, List<BitSet>> points) {

  /** A step as one thread takes it. */
  public record Move(int thread, Step step) {}

  /**
   * A Hoare triple about a move. If the fact after it is {@code false}, the move cannot be made.
   *
   * @param before the precondition in CNF: each set is a disjunction of facts
   */
  public record Triple(List<BitSet> before, int after) {

    /** Whether some facts imply the precondition. */
    public boolean appliesTo(BitSet facts) {
      for (int i = 0; i < before.size(); i++) {
        if (!before.get(i).intersects(facts)) {
          return false;
        }
      }
      return true;
    }
  }

  /** Whether all of some facts are among others. */
  public static boolean isSubset(BitSet some, BitSet others) {
    for (int fact = some.nextSetBit(0); fact >= 0; fact = some.nextSetBit(fact + 1)) {
      if (!others.get(fact)) {
        return false;
      }
    }
    return true;
  }
}
