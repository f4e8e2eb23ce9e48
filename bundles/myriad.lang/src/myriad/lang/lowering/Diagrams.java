package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.system.Span;
import myriad.engine.task.Diagram;
import myriad.lang.model.Box;
import myriad.lang.model.Edge;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Move;
import myriad.lang.model.Node;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Lowers the nodes, boxes and edges of one verification diagram. Invalid ones are reported and left
 * out.
 */
final class Diagrams {
  private final myriad.lang.model.Diagram diagram;
  private final Locations locations;
  private final Reporter reporter;
  private final ClaimScope scope;
  private final Expressions expressions;
  private final Namespace<Node> nodes;
  private final Namespace<Box> boxes;
  private final Map<Node, Box> boxOf = new HashMap<>();
  private final Map<Span, Variable> drivers = new LinkedHashMap<>();

  Diagrams(
      myriad.lang.model.Diagram diagram, ClaimScope scope, Locations locations, Reporter reporter) {
    this.diagram = diagram;
    this.scope = scope;
    this.locations = locations;
    this.reporter = reporter;
    this.nodes = new Namespace<>("node", reporter);
    this.boxes = new Namespace<>("box", reporter);
    this.expressions = new Expressions(scope);
  }

  Diagram lower() {
    for (Node node : diagram.getNodes()) {
      reporter.attempt(() -> nodes.define(node.getName(), Spans.name(node), node));
    }
    List<Diagram.Box> loweredBoxes = new ArrayList<>();
    diagram.getBoxes().forEach(box -> box(box).ifPresent(loweredBoxes::add));
    List<Diagram.Node> loweredNodes = nodes();
    Map<Edge, Diagram.Edge> written = new LinkedHashMap<>();
    for (Edge edge : diagram.getEdges()) {
      List<Diagram.Label> labels = new ArrayList<>();
      edge.getMoves().forEach(move -> reporter.attempt(() -> labels.add(label(move))));
      reporter.attempt(() -> edge(edge, labels)).ifPresent(lowered -> written.put(edge, lowered));
    }
    List<Diagram.Edge> edges = withLoops(written.values());
    List<Diagram.Acceptance> acceptances =
        new Acceptances(nodes, edges, expressions, reporter)
            .lower(diagram.getAcceptances(), written);
    return new Diagram(
        diagram.getName(), Spans.name(diagram), loweredNodes, loweredBoxes, edges, acceptances);
  }

  /** The thread of each fairness label, by the span of its name. */
  Map<Span, Variable> drivers() {
    return drivers;
  }

  private Optional<Diagram.Box> box(Box box) {
    reporter.attempt(() -> boxes.define(box.getName(), Spans.name(box), box));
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
    return reporter
        .attempt(() -> scope.thread(box.getParameter(), Spans.of(box, Literals.BOX__PARAMETER)))
        .map(parameter -> ((Term.Named) parameter).variable())
        .map(thread -> new Diagram.Box(box.getName(), thread, box.getMembers()));
  }

  private List<Diagram.Node> nodes() {
    for (int i = 0; i < diagram.getInitial().size(); i++) {
      String name = diagram.getInitial().get(i);
      Span span = Spans.of(diagram, Literals.DIAGRAM__INITIAL, i);
      reporter.attempt(() -> nodes.resolve(name, () -> span));
    }
    List<Diagram.Node> lowered = new ArrayList<>();
    for (Node node : nodes.values()) {
      Term formula =
          Optional.ofNullable(node.getFormula())
              .flatMap(written -> reporter.attempt(() -> expressions.formula(written)))
              .orElse(Terms.TRUE);
      boolean initial = diagram.getInitial().contains(node.getName());
      lowered.add(new Diagram.Node(node.getName(), Spans.name(node), formula, initial));
    }
    return lowered;
  }

  private Diagram.Edge edge(Edge edge, List<Diagram.Label> labels) {
    Box box =
        boxOf.get(nodes.resolve(edge.getSource(), () -> Spans.of(edge, Literals.EDGE__SOURCE)));
    Node target = nodes.resolve(edge.getTarget(), () -> Spans.of(edge, Literals.EDGE__TARGET));
    if (edge.isPreserving() && (box == null || box != boxOf.get(target))) {
      throw new InputError(edge, "an edge in brackets must have both its ends in one box");
    }
    return new Diagram.Edge(
        edge.getSource(), edge.getTarget(), edge.isPreserving(), labels, Spans.of(edge));
  }

  /** A node's implicit self-loop may be written out, to mark it. */
  private List<Diagram.Edge> withLoops(Collection<Diagram.Edge> written) {
    List<Diagram.Edge> edges = new ArrayList<>(written);
    Set<String> texts = written.stream().map(Diagram.Edge::text).collect(Collectors.toSet());
    for (Node node : nodes.values()) {
      String name = node.getName();
      Diagram.Edge loop =
          new Diagram.Edge(name, name, boxOf.containsKey(node), List.of(), Spans.name(node));
      if (!texts.contains(loop.text())) {
        edges.add(loop);
      }
    }
    return edges;
  }

  private Diagram.Label label(Move move) {
    Locations.Range range = statements(move);
    String name = move.getThread().getName();
    boolean bare = move.getLabel() == null && move.getStatement() == null;
    if (bare && !scope.declares(name) && locations.labels().containsKey(name)) {
      throw new InputError(move, "say whose step this is, as in " + quoted(name + "(k)"));
    }
    if (!(expressions.term(move.getThread(), Sort.TID) instanceof Term.Named thread)) {
      throw new InputError(move.getThread(), "expected the name of a thread");
    }
    drivers.put(Spans.of(move.getThread()), thread.variable());
    return new Diagram.Label(thread.variable(), range.first(), range.last(), Spans.of(move).text());
  }

  private Locations.Range statements(Move move) {
    int count = locations.count();
    if (move.getLabel() != null) {
      return locations.resolve(move.getLabel(), () -> Spans.firstToken(move));
    }
    if (move.getStatement() == null) {
      return new Locations.Range(1, count);
    }
    int number = Locations.value(move.getStatement());
    if (number < 1 || number > count) {
      throw new InputError(
          Spans.firstToken(move),
          "there is no statement " + move.getStatement() + "; the program has " + count);
    }
    return new Locations.Range(number, number);
  }
}
