package myriad.engine.views;

/**
 * A thread that is known to exist outside a view.
 *
 * @param ties its labels to and from each member of the view
 */
record ContextThread(long word, long ties) {
  @Override
  public boolean equals(Object other) {
    return other instanceof ContextThread ghost && word == ghost.word && ties == ghost.ties;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(word * Key.MIXER + ties * 31);
  }
}
