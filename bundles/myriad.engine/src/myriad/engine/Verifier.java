package myriad.engine;

import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/** Decides the properties of a task. It stays warm between runs, until it is closed. */
public interface Verifier extends AutoCloseable {

  /** Receives the progress of a run, possibly on other threads. */
  interface Listener {
    Listener NONE = new Listener() {};

    /** So many of the steps that are known so far have been checked. */
    default void progress(int done, int total) {}

    /** A verification condition has a counterexample. The report will have it, or one like it. */
    default void failed(Failure failure) {}

    /** Induction has left something open, and the search for violations begins. */
    default void searching(Report soFar) {}

    /** A method says how far it has come, as in "inference has 12 lemmas". */
    default void working(String news) {}
  }

  /**
   * Runs a task to its end. What is open when the budget runs out or the run is cancelled is
   * unknown.
   */
  Report verify(Task task, Options options, Listener listener, Cancellation cancellation);

  @Override
  void close();
}
