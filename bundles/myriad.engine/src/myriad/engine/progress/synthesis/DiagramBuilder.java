package myriad.engine.progress.synthesis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.progress.Response;
import myriad.engine.progress.Wait;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Diagram;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Builds a verification diagram from a {@link StageGraph}. Each group of stages is a node, in a box
 * whose parameter is the helpful thread. It adds every edge that goes to a lower level or decreases
 * a ranking function.
 */
final class DiagramBuilder {
  private static final String AWAY = "away";
  private static final String DONE = "done";

  private final StageGraph graph;
  private final GhostQueue queue;
  private final TransitionSystem system;
  private final Span span;
  private final Variable helpful;
  private final Term waiting;
  private final Term unmet;
  private final Map<String, List<Stage>> groups = new LinkedHashMap<>();
  private final List<Diagram.Edge> edges = new ArrayList<>();

  /**
   * The edges along which the helpful thread moves forward, and those along which it leaves the
   * queue.
   */
  private final Set<Diagram.Edge> moves = new HashSet<>();

  private final Set<Diagram.Edge> turns = new HashSet<>();

  DiagramBuilder(
      StageGraph graph, GhostQueue queue, TransitionSystem system, Variable helpful, Span span) {
    this.graph = graph;
    this.queue = queue;
    this.system = system;
    this.span = span;
    this.helpful = helpful;
    this.waiting = Terms.own(graph.waiting().thread());
    this.unmet = Response.not(graph.waiting().response().goal());
    graph
        .groups()
        .forEach(
            it ->
                groups.put(
                    it.get(0).role().name().toLowerCase(Locale.ROOT) + it.get(0).statement(), it));
    for (String source : List.of(AWAY, DONE)) {
      Stream.concat(Stream.of(AWAY, DONE), groups.keySet().stream())
          .forEach(it -> add(source, it, false, List.of()));
    }
    groups.keySet().forEach(this::addEdges);
  }

  private void addEdges(String source) {
    Stage from = groups.get(source).get(0);
    List<Diagram.Label> anyStep =
        List.of(new Diagram.Label(helpful, 1, system.statements().size(), helpful.name()));
    List<Diagram.Label> leaving =
        groups.get(source).stream()
            .map(Stage::statement)
            .filter(graph.protocol()::leavesAt)
            .map(it -> new Diagram.Label(helpful, it, it, it + "(" + helpful.name() + ")"))
            .toList();
    add(source, source, true, List.of());
    moves.add(add(source, source, true, anyStep));
    add(source, DONE, false, anyStep);
    add(source, DONE, false, List.of());
    groups.forEach(
        (target, stages) -> {
          Stage to = stages.get(0);
          if (graph.level(to) < graph.level(from)) {
            add(source, target, false, anyStep);
            add(source, target, false, List.of());
          } else if (graph.hasTurns()
              && from.role().isInQueue()
              && to.role().isInQueue()
              && !leaving.isEmpty()) {
            turns.add(add(source, target, false, leaving));
          } else if (graph.isStrong(from) && to.role().isInQueue()) {
            add(source, target, false, List.of());
          }
        });
  }

  private Diagram.Edge add(
      String source, String target, boolean preserving, List<Diagram.Label> labels) {
    String text = new Diagram.Edge(source, target, preserving, labels, span).text();
    edges.add(new Diagram.Edge(source, target, preserving, labels, span.saying(text)));
    return edges.get(edges.size() - 1);
  }

  Diagram diagram(String name) {
    Wait wait = graph.waiting();
    List<Diagram.Node> nodes = new ArrayList<>();
    nodes.add(
        node(
            AWAY,
            Terms.and(unmet, Terms.not(ControlGraph.isAtStatements(waiting, wait.pending()))),
            wait.response().trigger().isPresent()));
    groups.forEach((node, stages) -> nodes.add(node(node, formula(stages), true)));
    nodes.add(node(DONE, wait.response().goal(), true));
    List<Diagram.Acceptance> conditions = new ArrayList<>();
    Term remaining =
        Terms.apply(
            Op.SUBTRACT,
            Terms.number(system.stopLocation()),
            new Term.Local(Variable.LOCATION, Terms.own(helpful)));
    conditions.add(condition(moves, it -> !it.preserving(), remaining));
    if (!turns.isEmpty()) {
      conditions.add(
          condition(
              turns,
              it -> !isInQueue(it.source()) || !isInQueue(it.target()),
              queue.ahead(waiting)));
    }
    List<Diagram.Box> boxes =
        groups.isEmpty()
            ? List.of()
            : List.of(new Diagram.Box("helpful", helpful, List.copyOf(groups.keySet())));
    return new Diagram(name, span, nodes, boxes, edges, groups.isEmpty() ? List.of() : conditions);
  }

  private boolean isInQueue(String node) {
    return groups.containsKey(node) && groups.get(node).get(0).role().isInQueue();
  }

  private Diagram.Acceptance condition(
      Set<Diagram.Edge> bad, Predicate<Diagram.Edge> isGood, Term rank) {
    return new Diagram.Acceptance(
        bad,
        edges.stream().filter(isGood).collect(Collectors.toSet()),
        List.of(new Diagram.Rank(rank, span)));
  }

  private Diagram.Node node(String name, Term formula, boolean isInitial) {
    return new Diagram.Node(name, span.saying(name), formula, isInitial);
  }

  private Term formula(List<Stage> stages) {
    Term thread = Terms.own(helpful);
    BitSet statements = new BitSet();
    stages.forEach(it -> statements.set(it.statement()));
    BitSet mayWait = (BitSet) statements.clone();
    mayWait.and(graph.blockedFirst());
    Readiness readiness = new Readiness(system);
    Term isBlocked = ControlGraph.isAtStatements(waiting, graph.waiting().blocked());
    List<Term> parts = new ArrayList<>(List.of(unmet));
    parts.addAll(
        switch (stages.get(0).role()) {
          case OWN -> List.of(Terms.equal(thread, waiting));
          case ALONE -> List.of(queue.isEmpty(), Terms.equal(thread, waiting));
          case FIRST ->
              List.of(
                  isBlocked,
                  queue.hasPlace(0),
                  Terms.equal(thread, queue.threadAt(0)),
                  mayWait.isEmpty()
                      ? Terms.TRUE
                      : Terms.not(StageGoals.cannotMove(thread, mayWait, readiness)));
          case SECOND ->
              List.of(
                  isBlocked,
                  queue.hasPlace(1),
                  Terms.equal(thread, queue.threadAt(1)),
                  StageGoals.cannotMove(queue.threadAt(0), graph.blockedFirst(), readiness));
        });
    parts.add(ControlGraph.isAtStatements(thread, statements));
    return Terms.and(parts);
  }
}
