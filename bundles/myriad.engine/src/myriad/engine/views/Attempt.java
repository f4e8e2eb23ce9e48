package myriad.engine.views;

/**
 * A move by one member of a partial state, with the case splits decided so far.
 *
 * @param answers the value chosen for each slot of the move; {@link ValueCodes#UNKNOWN} before its
 *     split
 * @param derived the members that were added because a pointer or a tree path led to them, as a bit
 *     set
 */
record Attempt(Move move, PartialState partial, int mover, long[] answers, int derived) {
  Attempt(Move move, PartialState partial, int mover) {
    this(move, partial, mover, move.unanswered(), 0);
  }

  Attempt answering(int slot, long answer) {
    long[] more = answers.clone();
    more[slot] = answer;
    return new Attempt(move, partial, mover, more, derived);
  }

  /**
   * The same in a partial state with one more member. Choices of an outside thread are reset, since
   * the new member may be that thread.
   */
  Attempt in(PartialState larger, boolean isDerived) {
    long[] kept = answers.clone();
    for (int slot = 0; slot < kept.length; slot++) {
      kept[slot] = kept[slot] == ValueCodes.chosen(slot) ? ValueCodes.UNKNOWN : kept[slot];
    }
    return new Attempt(move, larger, mover, kept, derived | (isDerived ? 1 << partial.size() : 0));
  }
}
