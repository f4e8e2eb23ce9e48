package myriad.engine.system;

/** The features by which a task can go beyond symmetric threads that share only globals. */
public enum Construct {
  NAMED_THREADS("named threads"),
  START_PATTERN("a pattern of initial threads"),
  RING("a ring"),
  TREE("a tree"),
  /** Threads are not interchangeable then. */
  ORDER("the order of threads"),
  QUANTIFIER("a quantifier over threads"),
  DATA_QUANTIFIER("a quantifier over data"),
  COUNT("counting threads"),
  READS_OTHERS("a step that reads another thread's locals or location"),
  WRITES_OTHERS("a step that writes another thread's locals or location"),
  /** A step chooses a thread. */
  RENDEZVOUS("a rendez-vous, or another choice of a thread"),
  BROADCAST("a broadcast"),
  CREATION("the creation of threads"),
  DELETION("the deletion of threads"),
  SCAN("a condition that is checked for one thread at a time");

  private final String description;

  Construct(String description) {
    this.description = description;
  }

  /** A noun phrase, as in "this method does not handle a ring". */
  public String description() {
    return description;
  }
}
