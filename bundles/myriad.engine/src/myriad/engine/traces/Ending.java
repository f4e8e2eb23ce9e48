package myriad.engine.traces;

import java.util.Map;
import myriad.engine.result.Failure;
import myriad.engine.result.Partitions;
import myriad.engine.result.Property;

/** The outcome of trace abstraction. */
sealed interface Ending {

  /** The checker has accepted a proof of all the properties. */
  record Proved(Map<Property, Partitions> proofs) implements Ending {}

  /** The interpreter has replayed a run that breaks some. */
  record Violated(Map<Property, Failure> runs) implements Ending {}

  /** Neither, for a reason that is a sentence. */
  record Undecided(String reason) implements Ending {}
}
