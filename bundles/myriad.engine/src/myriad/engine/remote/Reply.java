package myriad.engine.remote;

import java.io.Serializable;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;

/** What the child tells the parent. Each run ends in one {@link Finished} or {@link Failed}. */
sealed interface Reply extends Serializable {
  record Progress(int done, int total) implements Reply {}

  record Found(Failure failure) implements Reply {}

  record Searching(Report soFar) implements Reply {}

  record Working(String news) implements Reply {}

  record Finished(Report report) implements Reply {}

  record Failed(String reason) implements Reply {}
}
