package myriad.engine.invariance;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import myriad.engine.cache.Store;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;

/**
 * Decides Hoare triples with the help of the invariants of a run. Those that are not proved serve
 * only where the others do not suffice, and a proof that uses one is blocked.
 */
public record Triples(
    Task task, Report safety, Workers workers, Optional<Store> store, Consumer<Failure> onFailure) {

  /** How hard to try. */
  public enum Effort {
    WITHOUT_INVARIANTS,
    QUICK,
    /** Until there is a proof or a counterexample, or nothing is left to try. */
    FULL
  }

  /**
   * Whether a triple holds if the invariants do, and if not, the counterexamples that are known.
   */
  public record Answer(boolean holds, List<Failure> failures) {}

  /** An answer for each triple, in order. */
  public List<Answer> ask(List<Triple> triples, Effort effort) {
    return new TripleBatch(this, triples, failure -> {}).answers(effort);
  }

  /** The result of a property that holds if all these triples do. */
  public Result prove(Property property, List<Triple> triples) {
    return new TripleBatch(this, triples, onFailure).result(property);
  }
}
