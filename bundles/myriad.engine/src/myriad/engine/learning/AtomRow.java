package myriad.engine.learning;

/**
 * The values of the atoms for one choice of roles in a state.
 *
 * @param first the thread in the first role, or 0
 */
record AtomRow(LemmaVocabulary.Shape shape, int place, long[] bits, int first, int second) {}
