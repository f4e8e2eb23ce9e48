package myriad.engine.task;

import java.io.Serializable;
import java.util.List;
import myriad.engine.system.TransitionSystem;

/**
 * One run: a program and the claims about it.
 *
 * @param threads the numbers of threads for which assertions and faults are checked. They cover
 *     those of every invariant.
 */
public record Task(TransitionSystem system, List<Invariant> invariants, Threads threads)
    implements Serializable {
  public Task {
    invariants = List.copyOf(invariants);
  }
}
