package myriad.engine.liveness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.result.Condition;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.engine.task.Diagram;
import myriad.engine.task.Diagram.Node;
import myriad.engine.task.DiagramParts;
import myriad.engine.task.DiagramParts.Rule;
import myriad.engine.task.Method;
import myriad.engine.task.Task;

/**
 * Checks one verification diagram: initiation, consecution, acceptance, fairness and satisfaction.
 */
final class DiagramProof {
  private final Task.Temporal temporal;
  private final Property property;
  private final DiagramFormulas formulas;
  private final Coverage coverage;
  private final FairnessConditions fairThreads;
  private final Triples triples;
  private final DiagramParts parts;
  private final List<Triple> conditions = new ArrayList<>();
  private final List<Failure> escapes = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();

  DiagramProof(Task.Temporal temporal, Diagram diagram, Triples triples) {
    this.temporal = temporal;
    this.property = Property.of(temporal, triples.task().threads());
    this.formulas = new DiagramFormulas(diagram);
    this.coverage = new Coverage(formulas, triples.task().system().statements().size());
    this.fairThreads = new FairnessConditions(formulas, triples.task().system());
    this.triples = triples;
    this.parts = triples.task().plan().diagramParts();
  }

  Result check() {
    if (parts.has(Rule.INITIATION)) {
      conditions.add(coverage.initiation());
    }
    formulas.diagram().nodes().stream()
        .filter(node -> parts.hasNode(node.name()))
        .forEach(this::addConditions);
    if (parts.has(Rule.SATISFACTION)) {
      add(Satisfaction.check(temporal, formulas, triples));
    }
    if (!parts.equals(DiagramParts.ALL) || !triples.task().plan().skipped().isEmpty()) {
      doubts.add("The chosen conditions hold, but the others were not checked.");
    }
    Result ofTriples = triples.prove(property, conditions);
    List<Condition> listed = new ArrayList<>(ofTriples.conditions());
    for (Failure escape : escapes) {
      Span span = escape.claimSpan();
      listed.add(new Condition(0, span, span, Status.FAILED, Duration.ZERO, List.of()));
    }
    return judge(ofTriples).with(ofTriples.figures(), listed).derivedBy(ofTriples.derivations());
  }

  private void addConditions(Node node) {
    if (parts.has(Rule.CONSECUTION)) {
      conditions.add(coverage.consecution(node));
    }
    if (parts.has(Rule.ACCEPTANCE)) {
      for (Diagram.Acceptance condition : formulas.diagram().acceptances()) {
        conditions.addAll(new AcceptanceConditions(formulas, condition).from(node.name()));
      }
    }
    if (parts.has(Rule.FAIRNESS)) {
      conditions.addAll(fairThreads.of(node));
      fairThreads.beyondReach(node).map(DiagramProof::waitsOnItsChoice).ifPresent(doubts::add);
    }
  }

  private static String waitsOnItsChoice(Span statement) {
    return "Whether the statement at line "
        + statement.line()
        + " waits depends on what it chooses or computes itself. Split it, or leave it off the"
        + " edges.";
  }

  private void add(Satisfaction.Outcome outcome) {
    if (outcome instanceof Satisfaction.Implied implied) {
      conditions.addAll(implied.needs());
    } else if (outcome instanceof Satisfaction.ViolatingPath escape) {
      escapes.add(escape.failure());
      triples.onFailure().accept(escape.failure());
    } else {
      doubts.add(((Satisfaction.Undecided) outcome).reason());
    }
  }

  private Result judge(Result ofTriples) {
    List<Failure> failures = new ArrayList<>(ofTriples.failures());
    failures.addAll(escapes);
    if (!failures.isEmpty()) {
      return new Result(property, Status.FAILED, Method.DIAGRAMS, List.of(), failures, "");
    }
    if (ofTriples.status() == Status.BLOCKED) {
      return result(Status.BLOCKED, ofTriples.uses(), ofTriples.reason());
    }
    if (!doubts.isEmpty()) {
      return result(Status.UNKNOWN, List.of(), doubts.get(0));
    }
    return ofTriples.status() == Status.PROVED
        ? ifNoRunEndsEarly(ofTriples.uses())
        : result(ofTriples.status(), ofTriples.uses(), ofTriples.reason());
  }

  /** The diagram has no edge for a step that faults or fails an assertion. */
  private Result ifNoRunEndsEarly(List<String> uses) {
    Set<Property.Kind> checks = Set.of(Property.Kind.ASSERTION, Property.Kind.NO_FAULT);
    List<Result> open =
        triples.safety().results().stream()
            .filter(each -> checks.contains(each.property().kind()))
            .filter(each -> each.status() != Status.PROVED)
            .toList();
    if (open.isEmpty()) {
      return result(Status.PROVED, uses, "");
    }
    List<String> names = open.stream().map(each -> each.property().name()).toList();
    boolean undecided = open.stream().allMatch(each -> each.status() == Status.UNKNOWN);
    return result(
        undecided ? Status.UNKNOWN : Status.BLOCKED,
        names,
        "A fault or a false assertion would end a run, so its proof needs "
            + Counts.listed(names, "and")
            + ".");
  }

  private Result result(Status status, List<String> uses, String reason) {
    return new Result(property, status, Method.DIAGRAMS, uses, List.of(), reason);
  }
}
