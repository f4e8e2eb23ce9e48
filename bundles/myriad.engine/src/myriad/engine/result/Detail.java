package myriad.engine.result;

import java.io.Serializable;

/** What one method has to say of its result, beyond what all methods say. */
public sealed interface Detail extends Serializable
    permits CutOff,
        Exhausted,
        Inferred,
        Linearization,
        LoopProof,
        Partitions,
        Reached,
        Synthesised {

  /** A few words for the result's line in a list, such as "3 partitions". */
  String summary();
}
