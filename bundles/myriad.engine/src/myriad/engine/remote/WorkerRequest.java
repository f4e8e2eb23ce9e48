package myriad.engine.remote;

import java.io.Serializable;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/**
 * What the parent tells the child. Runs are numbered, so that a late cancel cannot hit the next.
 */
sealed interface WorkerRequest extends Serializable {
  record Verify(long run, Task task, Options options) implements WorkerRequest {}

  record Cancel(long run) implements WorkerRequest {}
}
