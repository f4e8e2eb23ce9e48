package myriad.cli;

import myriad.engine.result.Report;
import myriad.lang.Run;

/** Writes the results of one command. */
interface Output {

  /** Whether a person is watching, so that progress and early failures may be printed. */
  boolean isLive();

  /** Shows the results of induction while a long search for violations goes on. */
  default void preview(Run run, Report soFar) {}

  /** Shows a listing that was asked for. */
  void list(String text);

  void add(RunOutcome outcome);

  void finish(ExitStatus status);
}
