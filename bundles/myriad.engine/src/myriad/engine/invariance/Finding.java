package myriad.engine.invariance;

import java.util.BitSet;
import java.util.List;
import myriad.engine.result.Failure;

/** What is known of a claim, at one transition or at all of them. */
sealed interface Finding {

  /** It holds if these conjuncts do. */
  record Holds(BitSet uses) implements Finding {}

  /** Confirmed counter-models break it. */
  record Fails(List<Failure> failures) implements Finding {}

  /** It needs these conjuncts, which are refuted or blocked themselves. */
  record Blocked(BitSet needs) implements Finding {}

  /** It needs these conjuncts, which are undecided or waiting themselves. */
  record Waiting(BitSet needs) implements Finding {}

  /**
   * There is neither a proof nor a counter-model.
   *
   * @param exhausted whether the prover had nothing left to try, so that more time is no use
   */
  record Undecided(String reason, boolean exhausted) implements Finding {}
}
