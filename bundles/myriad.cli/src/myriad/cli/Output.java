package myriad.cli;

import myriad.engine.result.Report;
import myriad.lang.Run;

/** Writes the results of one command. It ends with either {@link #finish} or {@link #abort}. */
interface Output {

  /** Whether a person reads along, so that progress and early findings may come in between. */
  boolean isLive();

  /** Shows a live reader what induction found, while a long search for violations goes on. */
  default void preview(Run run, Report soFar) {}

  void add(Outcome outcome);

  void finish(ExitStatus status);

  /** The command cannot go on, and standard error has said why. */
  default void abort(ExitStatus status, String message) {}
}
