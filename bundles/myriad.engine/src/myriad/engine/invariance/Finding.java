package myriad.engine.invariance;

import java.util.BitSet;
import java.util.List;
import myriad.engine.result.Failure;
import myriad.smt.formula.UnsupportedFormulaException;

/** What is known of a claim, at one transition or at all of them. */
sealed interface Finding {

  /** The finding for two cases of one claim. */
  static Finding both(Finding first, Finding second) {
    if (!(first instanceof Holds earlier)) {
      return first;
    }
    if (!(second instanceof Holds later)) {
      return second;
    }
    BitSet uses = (BitSet) earlier.uses().clone();
    uses.or(later.uses());
    return new Holds(uses);
  }

  /** It holds if these conjuncts do. They come from the unsat cores. */
  record Holds(BitSet uses) implements Finding {}

  /** It has confirmed counterexamples. */
  record Fails(List<Failure> failures) implements Finding {
    static Finding of(Failure failure) {
      return new Fails(List.of(failure));
    }
  }

  /** It needs these conjuncts, which are refuted or blocked themselves. */
  record Blocked(BitSet needs) implements Finding {}

  /** It needs these conjuncts, which are undecided or waiting themselves. */
  record Waiting(BitSet needs) implements Finding {}

  /**
   * There is neither a proof nor a counterexample.
   *
   * @param exhausted whether the prover had nothing left to try, so that more time is no use
   */
  record Undecided(String reason, boolean exhausted) implements Finding {
    static Finding unsupported(Transition transition, UnsupportedFormulaException cause) {
      return new Undecided(
          "The condition for %s cannot be encoded: %s."
              .formatted(transition.place(), cause.getMessage()),
          true);
    }
  }
}
