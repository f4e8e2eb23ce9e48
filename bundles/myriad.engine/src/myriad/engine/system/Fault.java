package myriad.engine.system;

/** The run-time errors with which a step can end a run. */
public enum Fault {
  ASSERTION("the assertion is false"),
  EXCEPTION("throws an exception"),
  NULL_READ("reads through null"),
  NULL_WRITE("writes through null"),
  NULL_LOCK("locks or unlocks through null"),
  NULL_FREE("frees null"),
  USE_AFTER_FREE("touches a freed record"),
  DOUBLE_FREE("frees a record twice"),
  NOT_OWNER("releases a lock that it does not hold"),
  UNDEFINED("assigns an undefined value"),
  UNDEFINED_CONDITION("has an undefined term in a condition"),
  OUT_OF_RANGE("assigns a value outside its type"),
  NO_SUCH_KEY("uses a key outside its type"),
  NO_THREAD("writes a local of #"),
  NO_RESULT("returns no value to a call that needs one");

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /** The words for a declaration whose initial value is a fault. */
  public static String atTheStart(Span declaration) {
    return "the value in `"
        + declaration.text()
        + "` reads through null, or is undefined or out of range in an initial state";
  }
}
