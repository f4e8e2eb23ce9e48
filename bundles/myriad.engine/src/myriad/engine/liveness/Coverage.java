package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.invariance.Triple;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.task.Diagram;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Label;
import myriad.engine.task.Diagram.Node;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The verification conditions for initiation and consecution: every run of the program follows a
 * path of the diagram.
 *
 * @param statements how many the program has
 */
record Coverage(DiagramFormulas formulas, int statements) {
  Triple initiation() {
    Diagram diagram = formulas.diagram();
    List<Node> initial = diagram.nodes().stream().filter(Node::initial).toList();
    List<Variable> variables = freeIn(initial);
    List<Term> cases = initial.stream().map(node -> forSomeThread(node, variables)).toList();
    String message = "no initial node of " + diagram.name() + " holds in an initial state";
    return new Triple(
        "initiation",
        diagram.span(),
        Triple.Over.START,
        variables,
        Terms.TRUE,
        List.of(),
        Terms.apply(Op.OR, cases),
        List.of(),
        failure -> Failures.explained(failure, message, new Flaw.Initiation()));
  }

  Triple consecution(Node node) {
    Diagram diagram = formulas.diagram();
    Term source = formulas.source(node.name());
    List<Edge> edges = diagram.edgesFrom(node.name());
    List<Term> read = new ArrayList<>(List.of(source));
    edges.forEach(edge -> read.add(formulas.use(edge)));
    // The threads of all nodes, so that a counter-model can tell which node it ends in.
    freeIn(diagram.nodes()).forEach(variable -> read.add(Terms.own(variable)));
    List<Variable> variables = Mentions.variables(read);
    List<Triple.Kept> uses = new ArrayList<>();
    List<Term> cases = new ArrayList<>();
    for (Edge edge : edges) {
      Variable use = Variable.logical("may use edge " + uses.size(), Sort.BOOL);
      uses.add(new Triple.Kept(use, formulas.use(edge)));
      cases.add(Terms.and(Terms.own(use), arrival(edge, variables)));
      read.add(formulas.target(edge));
    }
    return new Triple(
        "consecution " + node.name(),
        node.span(),
        Triple.Over.STEPS,
        variables,
        source,
        uses,
        Terms.apply(Op.OR, cases),
        Mentions.threads(read, variables),
        failure -> explain(node, failure));
  }

  private List<Variable> freeIn(List<Node> nodes) {
    List<Variable> free =
        new ArrayList<>(
            Mentions.variables(
                nodes.stream().map(node -> formulas.anew(node.name(), node.formula())).toList()));
    nodes.forEach(node -> formulas.newParameter(node.name()).ifPresent(free::remove));
    return free;
  }

  private Term arrival(Edge edge, List<Variable> variables) {
    return edge.preserving()
        ? formulas.target(edge)
        : forSomeThread(formulas.diagram().node(edge.target()), variables);
  }

  /**
   * That a node holds for some value of its parameter. Likely witnesses are added as redundant
   * disjuncts, which spares the prover the instantiation.
   */
  private Term forSomeThread(Node node, List<Variable> variables) {
    Term formula = formulas.anew(node.name(), node.formula());
    Optional<Variable> parameter = formulas.newParameter(node.name());
    if (parameter.isEmpty()) {
      return formula;
    }
    List<Term> candidates = new ArrayList<>(Mentions.threads(List.of(formula), variables));
    candidates.add(Terms.ME);
    variables.stream().filter(v -> v.sort() == Sort.TID).map(Terms::own).forEach(candidates::add);
    List<Term> cases = new ArrayList<>();
    for (Term candidate : candidates) {
      Term instance = Substitution.replace(Terms.own(parameter.get()), candidate, formula);
      cases.add(Terms.and(Terms.notEqual(candidate, Terms.NO_THREAD), instance));
    }
    cases.add(Terms.exists(parameter.get(), Terms.TRUE, formula));
    return Terms.apply(Op.OR, cases);
  }

  private Failure explain(Node node, Failure failure) {
    List<Edge> remedies = new ArrayList<>();
    List<Label> labels = labelsFor(node, failure);
    for (Node target : formulas.diagram().nodes()) {
      remedy(node, target, labels, failure).ifPresent(remedies::add);
    }
    String advice =
        remedies.isEmpty()
            ? ", and no node holds after it"
            : "; the edge `" + remedies.get(0).text() + "` would";
    String message = "no edge from " + node.name() + " takes " + Failures.move(failure) + advice;
    return Failures.explained(failure, message, new Flaw.Consecution(node, remedies));
  }

  /** An edge that takes the move of a failure to a node, with the same parameter if it can. */
  private Optional<Edge> remedy(Node source, Node target, List<Label> labels, Failure failure) {
    Diagram diagram = formulas.diagram();
    Optional<Diagram.Box> box = diagram.boxOf(source.name());
    List<Variable> variables = List.copyOf(failure.witness().keySet());
    Evaluator after = Failures.after(failure);
    return Stream.of(box.isPresent() && box.equals(diagram.boxOf(target.name())), false)
        .map(keeps -> new Edge(source.name(), target.name(), keeps, labels, source.span()))
        .filter(
            edge -> variables.containsAll(Mentions.variables(List.of(arrival(edge, variables)))))
        .filter(edge -> after.holds(arrival(edge, variables)))
        .findFirst();
  }

  /** A label for each driver that has moved. */
  private List<Label> labelsFor(Node node, Failure failure) {
    List<Label> labels = new ArrayList<>();
    for (Variable fairThread : formulas.diagram().driversOf(node.name())) {
      Term moved = Terms.equal(Terms.ME, formulas.fairThread(node.name(), fairThread));
      if (Failures.before(failure).holds(moved)) {
        labels.add(labelFor(node, fairThread, failure.statement()));
      }
    }
    return labels;
  }

  /** The narrowest label that the node's edges have for a move, or else any step of its thread. */
  private Label labelFor(Node node, Variable fairThread, int statement) {
    return formulas.diagram().edgesFrom(node.name()).stream()
        .flatMap(edge -> edge.labels().stream())
        .filter(label -> label.thread().equals(fairThread) && label.covers(statement))
        .min(Comparator.comparingInt(label -> label.last() - label.first()))
        .orElse(new Label(fairThread, 1, statements, fairThread.name()));
  }
}
