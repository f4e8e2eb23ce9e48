package myriad.engine.learning;

/** One projection of a state. */
record Row(Vocabulary.Shape shape, int place, long[] bits) {}
