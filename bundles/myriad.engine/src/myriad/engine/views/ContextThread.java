package myriad.engine.views;

/**
 * An outsider who is known to exist.
 *
 * @param ties how it stands to each member of a view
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
