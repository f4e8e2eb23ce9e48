package myriad.engine.task;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import myriad.engine.system.Span;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A parametrized verification diagram (Sánchez and Sánchez), which proves a temporal property.
 * Inside a box, its parameter stands for a thread that may change along edges. Every other logical
 * variable is arbitrary, but fixed for a whole run.
 *
 * @param span its name
 * @param edges those that are written, then the loop of each node for which none is
 */
public record Diagram(
    String name,
    Span span,
    List<Node> nodes,
    List<Box> boxes,
    List<Edge> edges,
    List<Acceptance> acceptances)
    implements Serializable {

  /**
   * A set of states.
   *
   * @param span its name
   */
  public record Node(String name, Span span, Term formula, boolean initial)
      implements Serializable {}

  /** Nodes of which there is one copy for each thread. */
  public record Box(String name, Variable parameter, List<String> members) implements Serializable {
    public Box {
      members = List.copyOf(members);
    }
  }

  /**
   * Steps from one node to another.
   *
   * @param preserving whether it keeps the parameter of the box that holds both its ends
   * @param span the whole edge, or the span of its node if it is not written
   */
  public record Edge(
      String source, String target, boolean preserving, List<Label> labels, Span span)
      implements Serializable {
    public Edge {
      labels = List.copyOf(labels);
    }

    /** The edge as one writes it, without marks and semicolon. */
    public String text() {
      StringJoiner moves = new StringJoiner(", ", "{", "}").setEmptyValue("");
      labels.forEach(label -> moves.add(label.text()));
      String arrow = source + " -" + moves + "-> " + target;
      return preserving ? "[" + arrow + "]" : arrow;
    }
  }

  /**
   * The moves of one thread at the statements from the first to the last.
   *
   * @param thread a logical variable, or a global that is one fixed thread
   * @param text as it is written
   */
  public record Label(Variable thread, int first, int last, String text) implements Serializable {
    public boolean covers(int statement) {
      return first <= statement && statement <= last;
    }
  }

  /**
   * An acceptance condition: a run that takes bad edges infinitely often also takes good ones
   * infinitely often.
   *
   * @param good no edge that is also bad
   * @param ranks integers and sets, the most significant first
   */
  public record Acceptance(Set<Edge> bad, Set<Edge> good, List<Rank> ranks)
      implements Serializable {
    public Acceptance {
      bad = Set.copyOf(bad);
      good = Set.copyOf(good.stream().filter(Predicate.not(bad::contains)).toList());
      ranks = List.copyOf(ranks);
    }
  }

  /** A ranking function: an integer or a set that cannot decrease for ever. */
  public record Rank(Term term, Span span) implements Serializable {
    /** That a rank does not rise, and that it drops or else some other formula holds. */
    public static Term descends(Term before, Term after, Term otherwise) {
      boolean number = before.sort() == Sort.INT;
      Op atMost = number ? Op.LESS_EQUAL : Op.SUBSET;
      Term drops = Terms.not(Terms.apply(atMost, before, after));
      if (number) {
        drops = Terms.and(drops, Terms.apply(Op.LESS_EQUAL, Terms.ZERO, before));
      }
      return Terms.and(Terms.apply(atMost, after, before), Terms.or(List.of(otherwise, drops)));
    }
  }

  public Diagram {
    nodes = List.copyOf(nodes);
    boxes = List.copyOf(boxes);
    edges = List.copyOf(edges);
    acceptances = List.copyOf(acceptances);
  }

  public Node node(String named) {
    return nodes.stream().filter(node -> node.name().equals(named)).findAny().orElseThrow();
  }

  public Optional<Box> boxOf(String node) {
    return boxes.stream().filter(box -> box.members().contains(node)).findAny();
  }

  public List<Edge> edgesFrom(String node) {
    return edges.stream().filter(edge -> edge.source().equals(node)).toList();
  }

  /** The threads that the edges from a node name. */
  public List<Variable> driversOf(String node) {
    return edgesFrom(node).stream()
        .flatMap(edge -> edge.labels().stream())
        .map(Label::thread)
        .distinct()
        .toList();
  }

  /** Whether an edge is the self-loop that every node has, and that the stuttering step takes. */
  public boolean isIdleLoop(Edge edge) {
    return edge.source().equals(edge.target())
        && edge.labels().isEmpty()
        && edge.preserving() == boxOf(edge.source()).isPresent();
  }

  /** The formulas of the nodes, and the ranks. */
  public List<Term> terms() {
    List<Term> terms = new ArrayList<>();
    nodes.forEach(node -> terms.add(node.formula()));
    acceptances.forEach(acceptance -> acceptance.ranks().forEach(rank -> terms.add(rank.term())));
    return terms;
  }
}
