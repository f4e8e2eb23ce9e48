package myriad.engine.task;

/** A way to decide properties. */
public enum Method {
  INDUCTION("induction"),
  /**
   * Explicit-state search: for a counterexample in small instances, or exhaustive in a finite one.
   */
  SEARCH("the search"),
  DIAGRAMS("the check of diagrams"),
  INFER("inference"),
  VIEWS("the method of views"),
  TRACES("the method of traces");

  private final String noun;

  Method(String noun) {
    this.noun = noun;
  }

  /** Its name at the start of a sentence. */
  public String title() {
    return Character.toUpperCase(noun.charAt(0)) + noun.substring(1);
  }
}
