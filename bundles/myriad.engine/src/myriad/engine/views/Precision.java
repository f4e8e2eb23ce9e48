package myriad.engine.views;

import java.util.function.LongPredicate;

/**
 * How much of a state a view shows.
 *
 * @param size the most members that it has
 * @param tracked accepts the words of the threads that can be context threads
 */
record Precision(int size, Kind kind, LongPredicate tracked) {
  /** What a view says of the other threads. */
  enum Kind {
    /** Nothing. */
    PLAIN,
    /** That some of them are there. */
    CONTEXTS,
    /** That there are none: it is a state of the instance of this size. */
    WHOLE
  }

  Precision(int size, Kind kind) {
    this(size, kind, word -> false);
  }

  boolean isWhole() {
    return kind == Kind.WHOLE;
  }

  boolean hasContexts() {
    return kind == Kind.CONTEXTS;
  }
}
