package myriad.lang.ide.drawing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;

/**
 * A verification diagram as it is written. Edges and conditions are identified by their indices in
 * these lists. Formulas, labels and ranks are on one line, without comments, and empty if there are
 * none.
 *
 * @param span the whole diagram
 */
public record DiagramSketch(
    String name,
    Span span,
    List<Node> nodes,
    List<Box> boxes,
    List<Edge> edges,
    List<Condition> conditions)
    implements Sketch {
  /**
   * A node.
   *
   * @param idleMarks each condition's mark on the node's implicit self-loop
   */
  public record Node(
      String name, String formula, boolean initial, List<AcceptanceMark> idleMarks, Span span) {}

  /** A box. */
  public record Box(String name, String parameter, List<String> members, Span span) {}

  /**
   * The ends and the kind of an edge, which is all that a condition's edge lists can distinguish.
   */
  public record Link(String source, String target, boolean preserving) {
    public boolean touches(String node) {
      return source.equals(node) || target.equals(node);
    }
  }

  /**
   * A written edge.
   *
   * @param labels separated by commas
   * @param marks one for each condition
   */
  public record Edge(Link link, String labels, List<AcceptanceMark> marks, Span span) {
    public AcceptanceMark mark(int condition) {
      return condition < marks.size() ? marks.get(condition) : AcceptanceMark.NONE;
    }
  }

  /**
   * An acceptance condition.
   *
   * @param name or empty
   * @param ranks separated by semicolons
   */
  public record Condition(String name, String ranks, Span span) {}

  public Optional<Node> node(String named) {
    return nodes.stream().filter(node -> node.name().equals(named)).findFirst();
  }

  public Optional<Box> box(String named) {
    return boxes.stream().filter(box -> box.name().equals(named)).findFirst();
  }

  public Optional<Box> boxOf(String node) {
    return boxes.stream().filter(box -> box.members().contains(node)).findFirst();
  }

  /** Whether an edge between two nodes may be in brackets. */
  public boolean inOneBox(String node, String other) {
    return boxOf(node).filter(box -> box.members().contains(other)).isPresent();
  }

  public boolean hasEdge(Link link, String labels) {
    return edges.stream()
        .anyMatch(edge -> edge.link().equals(link) && edge.labels().equals(labels));
  }

  public String nameForNewNode() {
    return FreshNames.numbered("n", nodes.stream().map(Node::name));
  }

  public String nameForNewBox() {
    return FreshNames.numbered("b", boxes.stream().map(Box::name));
  }

  @Override
  public Map<Part, List<Span>> places() {
    Map<Part, List<Span>> places = new LinkedHashMap<>();
    nodes.forEach(node -> places.put(new Part.Node(node.name()), List.of(node.span())));
    boxes.forEach(box -> places.put(new Part.Box(box.name()), List.of(box.span())));
    for (int i = 0; i < edges.size(); i++) {
      places.put(new Part.Edge(i), List.of(edges.get(i).span()));
    }
    for (int i = 0; i < conditions.size(); i++) {
      places.put(new Part.Condition(i), List.of(conditions.get(i).span()));
    }
    return places;
  }
}
