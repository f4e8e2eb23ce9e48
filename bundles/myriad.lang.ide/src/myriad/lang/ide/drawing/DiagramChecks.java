package myriad.lang.ide.drawing;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.Condition;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.engine.task.Diagram;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Standing;

/**
 * Maps the results of a verification diagram to its parts. A node is proved only when the whole
 * diagram is.
 */
record DiagramChecks(DiagramSketch sketch, Report report, boolean pending) {
  Checks checks(Task task) {
    return task.temporal().stream()
        .filter(claim -> claim.diagram().filter(it -> it.name().equals(sketch.name())).isPresent())
        .flatMap(
            claim ->
                report.results().stream().filter(it -> it.property().span().equals(claim.span())))
        .findFirst()
        .map(this::checks)
        .orElse(
            pending
                ? Checks.only(DrawingStatus.of(Standing.RUNNING, "running", ""))
                : Checks.none("the run has no result for it."));
  }

  private Checks checks(Result result) {
    DrawingStatus whole = DrawingStatus.of(result, pending);
    Map<Part, DrawingStatus> parts = new HashMap<>();
    Map<Part, String> lasso = new HashMap<>();
    Set<Part.Offer> offers = new LinkedHashSet<>();
    if (result.status() == Status.PROVED && result.method() == Method.DIAGRAMS) {
      sketch.nodes().forEach(node -> parts.put(new Part.Node(node.name()), whole));
      IntStream.range(0, sketch.conditions().size())
          .forEach(i -> parts.put(new Part.Condition(i), whole));
    }
    for (Failure failure : result.failures()) {
      Flaw flaw = failure.flaw().orElse(null);
      culprits(failure).forEach(part -> parts.putIfAbsent(part, DrawingStatus.of(failure)));
      if (flaw instanceof Flaw.Consecution consecution) {
        consecution.remedies().forEach(edge -> offers.add(offer(edge)));
      } else if (flaw instanceof Flaw.Satisfaction path && lasso.isEmpty()) {
        trace(path.stem(), "stem", lasso);
        trace(path.cycle(), "cycle", lasso);
      }
    }
    for (Condition condition : result.conditions()) {
      if (condition.status() == Status.UNKNOWN) {
        DrawingStatus open =
            DrawingStatus.of(Standing.UNKNOWN, "unknown", "one of its conditions is undecided.");
        partAt(condition.claimSpan()).ifPresent(part -> parts.putIfAbsent(part, open));
      }
    }
    Optional<DrawingStatus> escape =
        result.failures().stream()
            .filter(it -> it.contextOrNull() instanceof Flaw.Satisfaction)
            .findFirst()
            .map(DrawingStatus::of);
    return new Checks(whole, parts, lasso, escape, List.copyOf(offers), List.of());
  }

  private List<Part> culprits(Failure failure) {
    if (failure.contextOrNull() instanceof Flaw.Initiation) {
      return sketch.nodes().stream()
          .filter(DiagramSketch.Node::initial)
          .<Part>map(node -> new Part.Node(node.name()))
          .toList();
    }
    return failure.flaw().flatMap(flaw -> partAt(failure.claimSpan())).stream().toList();
  }

  /** An implicit self-loop has the span of its node, which then represents it. */
  private void trace(List<Diagram.Edge> path, String name, Map<Part, String> lasso) {
    for (int i = 0; i < path.size(); i++) {
      String place = path.size() == 1 ? name : name + " " + (i + 1);
      partAt(path.get(i).span())
          .ifPresent(part -> lasso.merge(part, place, (one, other) -> one + ", " + other));
    }
  }

  private Optional<Part> partAt(Span span) {
    return sketch.partAt(Proof.fileOf(span), span.offset());
  }

  private static Part.Offer offer(Diagram.Edge edge) {
    String labels =
        edge.labels().stream().map(Diagram.Label::text).collect(Collectors.joining(", "));
    Link link = new Link(edge.source(), edge.target(), edge.preserving());
    String label = (labels + (edge.preserving() ? " pres" : "")).strip();
    return new Part.Offer(edge.source(), edge.target(), label, new Operation.AddEdge(link, labels));
  }
}
