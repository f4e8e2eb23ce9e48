package myriad.lang.ide.drawing;

/** What an acceptance condition says of an edge. */
public enum AcceptanceMark {
  NONE(""),
  GOOD("Good"),
  BAD("Bad");

  private final String word;

  AcceptanceMark(String word) {
    this.word = word;
  }

  /** As it is written. */
  public String word() {
    return word;
  }
}
