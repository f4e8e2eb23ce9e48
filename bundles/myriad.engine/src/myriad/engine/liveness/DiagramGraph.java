package myriad.engine.liveness;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Link;
import myriad.engine.liveness.automata.Numbering;
import myriad.engine.task.Diagram;
import myriad.engine.task.Diagram.Acceptance;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Node;
import myriad.logic.Variable;

/**
 * A diagram as a graph for the emptiness check. Edge labels become weak fairness constraints, and
 * acceptance conditions and strong fairness become Streett pairs.
 */
final class DiagramGraph implements Intersection.Graph<Edge> {
  /**
   * A thread under a weak fairness constraint.
   *
   * @param box the one of which it is the parameter
   */
  private record FairThread(Variable name, Optional<String> box) {}

  private final Diagram diagram;
  private final List<Compassion> strong;
  private final BiPredicate<Integer, Integer> allows;
  private final Numbering<String> nodes = new Numbering<>();
  private final Numbering<FairThread> fairThreads = new Numbering<>();

  /** The nodes have the numbers of their places in the diagram. */
  DiagramGraph(Diagram diagram, List<Compassion> strong, BiPredicate<Integer, Integer> allows) {
    this.diagram = diagram;
    this.strong = strong;
    this.allows = allows;
    diagram.nodes().forEach(node -> nodes.of(node.name()));
  }

  @Override
  public List<Integer> starts() {
    return diagram.nodes().stream().filter(Node::initial).map(Node::name).map(nodes::of).toList();
  }

  @Override
  public List<Link<Edge>> from(int node) {
    return diagram.edgesFrom(nodes.all().get(node)).stream().map(this::link).toList();
  }

  @Override
  public boolean allows(int node, int guard) {
    return allows.test(node, guard);
  }

  private Link<Edge> link(Edge edge) {
    BitSet bad = new BitSet();
    BitSet good = new BitSet();
    for (int i = 0; i < diagram.acceptances().size(); i++) {
      Acceptance condition = diagram.acceptances().get(i);
      bad.set(i, condition.bad().contains(edge));
      good.set(i, condition.good().contains(edge));
    }
    for (int i = 0; i < strong.size(); i++) {
      bad.set(diagram.acceptances().size() + i, strong.get(i).enabling().contains(edge.source()));
      good.set(diagram.acceptances().size() + i, strong.get(i).taking().contains(edge));
    }
    return new Link<>(
        nodes.of(edge.source()), nodes.of(edge.target()), edge, owed(edge), bad, good);
  }

  /**
   * The drivers that do not move on an edge. A parameter that the edge may change is exempt, since
   * it may become another thread.
   */
  private BitSet owed(Edge edge) {
    BitSet owed = new BitSet();
    for (Variable name : diagram.driversOf(edge.source())) {
      Optional<String> box =
          diagram
              .boxOf(edge.source())
              .filter(home -> home.parameter().equals(name))
              .map(Diagram.Box::name);
      boolean moves = edge.labels().stream().anyMatch(label -> label.thread().equals(name));
      if (!moves && (box.isEmpty() || edge.preserving())) {
        owed.set(fairThreads.of(new FairThread(name, box)));
      }
    }
    return owed;
  }
}
