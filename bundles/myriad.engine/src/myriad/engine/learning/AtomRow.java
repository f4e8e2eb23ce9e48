package myriad.engine.learning;

/**
 * The truth values of the atoms in one state, for one binding of the roles.
 *
 * @param first the thread in the first role, or 0
 */
record AtomRow(LemmaVocabulary.Shape shape, int place, long[] bits, int first, int second) {}
