package myriad.lang.ide.drawing;

/** How an acceptance condition marks an edge. */
public enum AcceptanceMark {
  NONE(""),
  GOOD("Good"),
  BAD("Bad");

  private final String word;

  AcceptanceMark(String word) {
    this.word = word;
  }

  /** The keyword in the source. */
  public String word() {
    return word;
  }
}
