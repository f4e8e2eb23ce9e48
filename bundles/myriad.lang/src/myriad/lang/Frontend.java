package myriad.lang;

import java.util.List;

/** Loads source files. Keep one for many requests, and call it from one thread at a time. */
public final class Frontend {

  /** The runs of a request: at least one. Bad input gives a run with errors, never an exception. */
  public List<Run> load(Request request) {
    throw new UnsupportedOperationException("the parser is not written yet");
  }
}
