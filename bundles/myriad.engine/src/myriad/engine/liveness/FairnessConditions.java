package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.engine.invariance.Triple;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Diagram.Node;
import myriad.logic.Op;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The verification conditions for fairness: in a node, each driver is enabled at a statement that
 * the node's edges name for it.
 */
final class FairnessConditions {
  private final DiagramFormulas formulas;
  private final TransitionSystem system;
  private final Readiness readiness;

  FairnessConditions(DiagramFormulas formulas, TransitionSystem system) {
    this.formulas = formulas;
    this.system = system;
    this.readiness = new Readiness(system);
  }

  List<Triple> of(Node node) {
    return formulas.diagram().driversOf(node.name()).stream()
        .map(fairThread -> canMove(node, fairThread))
        .toList();
  }

  /** A statement on the edges from a node whose enabling condition cannot be expressed. */
  Optional<Span> beyondReach(Node node) {
    return formulas.diagram().driversOf(node.name()).stream()
        .flatMap(fairThread -> named(node, fairThread).stream())
        .filter(statement -> readiness.at(statement).isEmpty())
        .map(statement -> system.statements().get(statement - 1))
        .findFirst();
  }

  private Triple canMove(Node node, Variable fairThread) {
    List<Term> cases = new ArrayList<>();
    for (int statement : named(node, fairThread)) {
      Term guard = readiness.at(statement).orElse(Terms.TRUE);
      cases.add(Terms.and(new Term.At(Terms.ME, statement, statement), guard));
    }
    Term thread = formulas.fairThread(node.name(), fairThread);
    Term goal = Substitution.replace(Terms.ME, thread, Terms.apply(Op.OR, cases));
    Term premise = formulas.source(node.name());
    List<Term> read = List.of(premise, goal, thread);
    List<Variable> variables = Mentions.variables(read);
    return new Triple(
        "fairness " + node.name() + " " + fairThread.name(),
        node.span(),
        Triple.Over.IDLING,
        variables,
        premise,
        List.of(),
        goal,
        Mentions.threads(read, variables),
        failure -> explain(node, fairThread, failure));
  }

  private List<Integer> named(Node node, Variable fairThread) {
    return formulas.diagram().edgesFrom(node.name()).stream()
        .flatMap(edge -> edge.labels().stream())
        .filter(label -> label.thread().equals(fairThread))
        .flatMap(label -> IntStream.rangeClosed(label.first(), label.last()).boxed())
        .distinct()
        .sorted()
        .toList();
  }

  private Failure explain(Node node, Variable fairThread, Failure failure) {
    Value.Tid thread =
        (Value.Tid)
            Failures.before(failure)
                .value(formulas.fairThread(node.name(), fairThread))
                .orElseThrow();
    Flaw flaw = new Flaw.Fairness(node, fairThread, thread);
    int statement = failure.trace().start().location(thread);
    String start = "in " + node.name() + ", " + fairThread.name() + " may ";
    if (statement > system.statements().size()) {
      return Failures.explained(failure, start + "have stopped", flaw);
    }
    Span span = system.statements().get(statement - 1);
    String plight =
        named(node, fairThread).contains(statement)
            ? "be blocked at `%s`, so fairness does not make it move"
            : "be at `%s`, which no edge names for it";
    return Failures.explainedAt(
        statement, span, failure, start + plight.formatted(span.text()), flaw);
  }
}
