package myriad.cli;

import myriad.engine.result.Report;
import myriad.lang.Run;

/** Writes the results of one command. */
interface Output {

  /** Whether a person reads along, so that progress and early findings may come in between. */
  boolean isLive();

  /** Shows a live reader what induction found, while a long search for violations goes on. */
  default void preview(Run run, Report soFar) {}

  /** Shows a listing that was asked for. */
  void list(String text);

  void add(RunOutcome outcome);

  void finish(ExitStatus status);
}
