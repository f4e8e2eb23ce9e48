package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.model.Acceptance;
import myriad.lang.model.Box;
import myriad.lang.model.Diagram;
import myriad.lang.model.Edge;
import myriad.lang.model.EdgeReference;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Move;
import myriad.lang.model.Node;
import myriad.lang.model.Rank;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbol;
import myriad.lang.scope.Symbols;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Term;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Checks the names, sorts and shape of a diagram. */
final class DiagramCheck {
  private static final String ANY = "any";
  private static final String PRESERVING = "pres";
  private static final Map<String, Sort> ORDERS =
      Map.of(
          "less_op", Sort.INT,
          "subset_op", Sort.INT_SET,
          "pairsubset_op", Sort.PAIR_SET,
          "addrsubset_op", Sort.ADDR_SET,
          "elemsubset_op", Sort.ELEM_SET,
          "tidsubset_op", Sort.TID_SET);

  private final Diagram diagram;
  private final int statements;
  private final Reporter reporter;
  private final ClaimScope scope;
  private final Expressions expressions;
  private final Namespace<Node> nodes = new Namespace<>("node");
  private final Namespace<Box> boxes = new Namespace<>("box");
  private final Map<Node, Box> boxOf = new HashMap<>();

  /** The source, target and kind of each edge, the loop that every node has included. */
  private final Set<List<String>> edges = new HashSet<>();

  DiagramCheck(Diagram diagram, Symbols symbols, Reporter reporter) {
    this.diagram = diagram;
    this.statements = symbols.locations().count();
    this.reporter = reporter;
    this.scope = new ClaimScope(symbols, diagram.getVariables(), false, reporter);
    this.expressions = new Expressions(scope);
  }

  void check() {
    for (Node node : diagram.getNodes()) {
      reporter.attempt(() -> nodes.define(node.getName(), Spans.name(node), node));
    }
    diagram.getBoxes().forEach(this::checkBox);
    for (Node node : nodes.values()) {
      edges.add(
          List.of(node.getName(), node.getName(), boxOf.containsKey(node) ? PRESERVING : ANY));
      if (node.getFormula() != null) {
        reporter.attempt(() -> expressions.formula(node.getFormula()));
      }
    }
    for (int i = 0; i < diagram.getInitial().size(); i++) {
      String name = diagram.getInitial().get(i);
      Span span = Spans.of(diagram, Literals.DIAGRAM__INITIAL, i);
      reporter.attempt(() -> nodes.resolve(name, () -> span));
    }
    for (Edge edge : diagram.getEdges()) {
      reporter.attempt(() -> edges.add(key(edge)));
      edge.getMoves().forEach(move -> reporter.attempt(() -> thread(move)));
    }
    for (Acceptance acceptance : diagram.getAcceptances()) {
      acceptance.getBad().getEdges().forEach(edge -> reporter.attempt(() -> key(edge)));
      acceptance.getGood().getEdges().forEach(edge -> reporter.attempt(() -> key(edge)));
      acceptance.getRanks().forEach(rank -> reporter.attempt(() -> rank(rank)));
    }
  }

  Set<String> nodeNames() {
    return nodes.names();
  }

  /** The diagram's threads, which a property on the command line may use. */
  List<Symbol> variables() {
    return scope.variables();
  }

  private void checkBox(Box box) {
    reporter.attempt(() -> boxes.define(box.getName(), Spans.name(box), box));
    reporter.attempt(
        () -> scope.thread(box.getParameter(), Spans.of(box, Literals.BOX__PARAMETER)));
    for (int i = 0; i < box.getMembers().size(); i++) {
      String name = box.getMembers().get(i);
      Span span = Spans.of(box, Literals.BOX__MEMBERS, i);
      reporter
          .attempt(() -> nodes.resolve(name, () -> span))
          .map(node -> boxOf.putIfAbsent(node, box))
          .ifPresent(
              other ->
                  reporter.error(
                      span, quoted(name) + " is already in the box " + quoted(other.getName())));
    }
  }

  private List<String> key(Edge edge) {
    Box box = boxOf.get(node(edge, Literals.EDGE__SOURCE));
    Box targetBox = boxOf.get(node(edge, Literals.EDGE__TARGET));
    if (edge.isPreserving() && (box == null || box != targetBox)) {
      throw new InputError(edge, "an edge in brackets must have both its ends in one box");
    }
    return List.of(edge.getSource(), edge.getTarget(), edge.isPreserving() ? PRESERVING : ANY);
  }

  private List<String> key(EdgeReference edge) {
    node(edge, Literals.EDGE_REFERENCE__SOURCE);
    node(edge, Literals.EDGE_REFERENCE__TARGET);
    if (!edge.getKind().equals(ANY) && !edge.getKind().equals(PRESERVING)) {
      throw new InputError(
          Spans.of(edge, Literals.EDGE_REFERENCE__KIND), "expected 'any' or 'pres'");
    }
    List<String> key = List.of(edge.getSource(), edge.getTarget(), edge.getKind());
    if (!edges.contains(key)) {
      throw new InputError(edge, "the diagram has no such edge");
    }
    return key;
  }

  private Node node(EObject owner, EAttribute feature) {
    return nodes.resolve((String) owner.eGet(feature), () -> Spans.of(owner, feature));
  }

  private Term thread(Move move) {
    int number = Locations.value(move.getStatement());
    if (number < 1 || number > statements) {
      throw new InputError(
          Spans.firstToken(move),
          "there is no statement " + move.getStatement() + "; the program has " + statements);
    }
    Term thread = expressions.term(move.getThread(), Sort.TID);
    if (!(thread instanceof Term.Named)) {
      throw new InputError(move.getThread(), "expected the name of a thread");
    }
    return thread;
  }

  private Term rank(Rank rank) {
    Sort sort = ORDERS.get(rank.getOrder());
    if (sort == null) {
      throw new InputError(
          Spans.of(rank, Literals.RANK__ORDER),
          Wording.unknown("order", rank.getOrder(), ORDERS.keySet()));
    }
    return expressions.term(rank.getTerm(), sort);
  }
}
