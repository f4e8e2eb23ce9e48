package myriad.engine.progress.synthesis;

/** An abstract state of a wait: which thread is helpful, and its location. */
record Stage(Role role, int statement) {
  /** How the helpful thread is found. */
  enum Role {
    /** The waiting thread needs no other here. */
    OWN,
    /** It moves itself, because the queue is empty. */
    ALONE,
    FIRST,
    /** The first in the queue cannot move. */
    SECOND;

    boolean isInQueue() {
      return this == FIRST || this == SECOND;
    }
  }
}
