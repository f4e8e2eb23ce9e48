package myriad.engine.result;

/** A proof by view abstraction, with the cut-off at which it succeeded. */
public sealed interface CutOff extends Detail permits NetProof, ViewProof {
  /** The size of the largest views. */
  int cutOff();

  /** How many views there are. */
  int views();
}
