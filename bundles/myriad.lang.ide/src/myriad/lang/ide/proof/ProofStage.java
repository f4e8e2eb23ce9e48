package myriad.lang.ide.proof;

import java.time.Duration;
import java.util.List;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;

/** How far a proof has come. */
public sealed interface ProofStage {

  /** The input has errors, so there is nothing to verify. */
  record Invalid() implements ProofStage {}

  /** It is not verified until one of its files is opened. */
  record Dormant() implements ProofStage {}

  /**
   * It is queued or being checked by induction, and these verification conditions have failed so
   * far.
   */
  record Proving(List<Failure> found) implements ProofStage {
    public Proving {
      found = List.copyOf(found);
    }
  }

  /** Induction has finished, and the other methods are working on what it left open. */
  record Searching(Report soFar, String news) implements ProofStage {
    public Searching(Report soFar) {
      this(soFar, "");
    }
  }

  /** The final answer, and how long it took. */
  record Done(Report report, Duration time) implements ProofStage {}

  /** There will be no answer until the next save, for a reason such as "it was cancelled". */
  record Abandoned(String reason) implements ProofStage {}
}
