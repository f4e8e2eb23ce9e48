package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Triples;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;

/** Decides the temporal properties of a task, from what is known of its safety. */
public final class Liveness {
  private static final String DYNAMIC =
      "Where threads are created or deleted, a temporal property can be refuted, but not proved.";

  private Liveness() {}

  /** Checks the diagrams, and gives a result for each temporal property. */
  public static List<Result> prove(
      MethodContext context, Optional<Store> store, Consumer<Failure> onFailure) {
    try (Workers workers = context.workers()) {
      Triples triples = new Triples(context.task(), context.soFar(), workers, store, onFailure);
      return context.task().temporal().stream().map(each -> prove(each, triples)).toList();
    }
  }

  /** These results, with a violation or a proof in place of each that a small instance settles. */
  public static List<Result> search(MethodContext context, List<Result> results) {

    Task task = context.task();
    List<Property> open = results.stream().filter(Liveness::isOpen).map(Result::property).toList();
    Map<Property, Result> settled =
        LassoSearch.settle(
            context,
            task.temporal().stream()
                .filter(it -> open.contains(Property.of(it, task.threads())))
                .toList());
    return results.stream().map(it -> merged(it, settled.getOrDefault(it.property(), it))).toList();
  }

  /** Whether a run could still show the property of a result to be false. */
  public static boolean isOpen(Result result) {
    return result.status() != Status.PROVED && result.status() != Status.VACUOUS;
  }

  /** Checks the diagram of one property. */
  public static Result prove(Task.Temporal temporal, Triples triples) {
    Property property = Property.of(temporal, triples.task().threads());
    for (Result result : triples.safety().results()) {
      if (result.property().kind() == Property.Kind.INITIAL_STATE
          && result.status() == Status.VACUOUS) {
        return untried(property, Status.VACUOUS, result.reason());
      }
    }
    if (triples.task().system().threadSetup().dynamic()) {
      return untried(property, Status.UNKNOWN, DYNAMIC);
    }
    return temporal
        .diagram()
        .map(diagram -> new DiagramProof(temporal, diagram, triples).check())
        .orElseGet(
            () ->
                untried(
                    property,
                    Status.UNKNOWN,
                    temporal.runs() instanceof Runs.Fair
                        ? "To prove it, write a diagram."
                        : "No method has had a turn at it."));
  }

  private static Result untried(Property property, Status status, String reason) {
    return new Result(property, status, Method.DIAGRAMS, List.of(), List.of(), reason);
  }

  /** A violation keeps what is wrong with the diagram. */
  private static Result merged(Result ofDiagram, Result found) {
    if (found == ofDiagram || found.status() == Status.PROVED) {
      return found;
    } else if (found.status() == Status.UNKNOWN) {
      return ofDiagram.status() == Status.UNKNOWN
          ? ofDiagram.as(
              Status.UNKNOWN, ofDiagram.failures(), ofDiagram.reason() + " " + found.reason())
          : ofDiagram;
    }
    List<Failure> failures = new ArrayList<>(found.failures());
    failures.addAll(ofDiagram.failures());
    return new Result(ofDiagram.property(), Status.VIOLATED, Method.SEARCH, List.of(), failures, "")
        .with(ofDiagram.figures(), ofDiagram.conditions());
  }
}
