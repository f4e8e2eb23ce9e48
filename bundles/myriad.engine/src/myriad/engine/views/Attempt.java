package myriad.engine.views;

/**
 * A move by one member of a scene.
 *
 * @param answers for each slot of the move; {@link ValueCodes#UNKNOWN} until it has been asked for
 * @param derived the members that joined because a pointer or a path led to them, as a set of bits
 */
record Attempt(Move move, PartialState scene, int mover, long[] answers, int derived) {
  Attempt(Move move, PartialState scene, int mover) {
    this(move, scene, mover, move.unanswered(), 0);
  }

  Attempt answering(int slot, long answer) {
    long[] more = answers.clone();
    more[slot] = answer;
    return new Attempt(move, scene, mover, more, derived);
  }

  /**
   * The same in a scene with one more member, who may be any thread that was taken for an outsider.
   */
  Attempt in(PartialState larger, boolean isDerived) {
    long[] kept = answers.clone();
    for (int slot = 0; slot < kept.length; slot++) {
      kept[slot] = kept[slot] == ValueCodes.chosen(slot) ? ValueCodes.UNKNOWN : kept[slot];
    }
    return new Attempt(move, larger, mover, kept, derived | (isDerived ? 1 << scene.size() : 0));
  }
}
