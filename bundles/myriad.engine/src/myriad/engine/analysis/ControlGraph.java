package myriad.engine.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/** The control-flow graph of a thread, with all calls inlined. Its nodes are known by number. */
public final class ControlGraph {
  /** The node of a thread that does not exist, or is left out of a structure. */
  public static final int ABSENT = 0;

  private static final int MOST_NODES = 400;

  /** A statement, and the calls that have led to its procedure, from the outermost. */
  public record Node(int statement, List<Integer> calls) {}

  /** A step from one node to another. */
  public record Edge(int source, Step step, int target) {}

  private final TransitionSystem system;
  private final List<Node> nodes;
  private final List<Edge> edges = new ArrayList<>();
  private final int[][] predecessors;

  public ControlGraph(TransitionSystem system) {
    this.system = system;
    Set<Node> found = new LinkedHashSet<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(new Node(Processes.ABSENT, List.of())));
    system.threadSetup().starts().forEach(start -> waiting.add(new Node(start, List.of())));
    while (!waiting.isEmpty()) {
      Node node = waiting.remove();
      if (found.add(node)) {
        stepsAt(node).forEach(step -> after(node, step).ifPresent(waiting::add));
      }
      if (found.size() > MOST_NODES) {
        throw new UnsupportedFormulaException("is too large");
      }
    }
    nodes = found.stream().sorted(Comparator.comparingInt(Node::statement)).toList();
    for (Node node : nodes) {
      for (Step step : stepsAt(node)) {
        after(node, step)
            .ifPresent(it -> edges.add(new Edge(nodes.indexOf(node), step, nodes.indexOf(it))));
      }
    }
    predecessors =
        IntStream.range(0, size())
            .mapToObj(
                node ->
                    edges.stream()
                        .filter(it -> it.target() == node)
                        .mapToInt(Edge::source)
                        .distinct()
                        .toArray())
            .toArray(int[][]::new);
  }

  private List<Step> stepsAt(Node node) {
    Map<Variable, Integer> sites = sites(node);
    return system.steps().stream()
        .filter(step -> step.statement() == node.statement())
        .filter(
            step ->
                step.actions().stream()
                    .noneMatch(
                        it ->
                            it instanceof Action.Require guard
                                && isFalse(guard.condition(), sites)))
        .toList();
  }

  private static boolean isFalse(Term guard, Map<Variable, Integer> sites) {
    return guard.equals(Terms.not(Terms.TRUE))
        || Terms.is(guard, Op.EQUAL)
            && guard.operands().get(1) instanceof Term.Numeral call
            && Terms.variableOf(guard.operands().get(0))
                .map(sites::get)
                .filter(site -> site != call.value().intValue())
                .isPresent();
  }

  private Optional<Node> after(Node node, Step step) {
    Optional<ProcedureRange> target = system.procedureAt(step.target());
    if (target.isEmpty()) {
      return Optional.of(new Node(step.target(), List.of()));
    }
    List<Integer> stack = stack(node);
    for (int depth = 0; depth < stack.size(); depth++) {
      if (target.get().covers(stack.get(depth))) {
        return Optional.of(new Node(step.target(), stack.subList(0, depth)));
      }
    }
    return target
        .filter(it -> it.calls().contains(node.statement()))
        .map(it -> new Node(step.target(), stack));
  }

  private static List<Integer> stack(Node node) {
    return Stream.concat(node.calls().stream(), Stream.of(node.statement())).toList();
  }

  /** The nodes, in the order of their statements. */
  public List<Node> nodes() {
    return nodes;
  }

  public int size() {
    return nodes.size();
  }

  public List<Edge> edges() {
    return edges;
  }

  public IntStream predecessors(int node) {
    return IntStream.of(predecessors[node]);
  }

  /** The nodes of the same statement. */
  public IntStream inOtherCalls(int node) {
    int statement = nodes.get(node).statement();
    IntPredicate isSame = it -> it >= 0 && it < size() && nodes.get(it).statement() == statement;
    return IntStream.concat(
        IntStream.iterate(node - 1, isSame, it -> it - 1),
        IntStream.iterate(node + 1, isSame, it -> it + 1));
  }

  /** The names of the procedures that are running at a node, from the outermost. */
  public List<String> procedures(Node node) {
    return stack(node).stream()
        .flatMap(it -> system.procedureAt(it).stream())
        .map(ProcedureRange::name)
        .toList();
  }

  /** The values that the return sites of those procedures have. */
  public Map<Variable, Integer> sites(Node node) {
    Map<Variable, Integer> sites = new LinkedHashMap<>();
    List<String> procedures = procedures(node);
    for (int depth = 1; depth < procedures.size(); depth++) {
      sites.put(TransitionSystem.returnSite(procedures.get(depth)), node.calls().get(depth - 1));
    }
    sites.keySet().retainAll(system.locals());
    return sites;
  }

  /** The live locals at each node, without the location and the return sites. */
  public List<Set<Variable>> live(List<Term> claims) {
    Set<Variable> ofOthers = Footprint.readsOf(Step.actionsOf(system.steps())).shared();
    List<Set<Variable>> live = new ArrayList<>();
    for (Node node : nodes) {
      Set<Variable> read = new HashSet<>(ofOthers);
      Optional<ControlPoint.Call> call =
          sites(node).entrySet().stream()
              .map(it -> new ControlPoint.Call(it.getKey(), it.getValue()))
              .reduce((outer, inner) -> inner);
      claims.forEach(
          claim ->
              read.addAll(LocalReads.ofThreadAt(claim, new ControlPoint(node.statement(), call))));
      live.add(read);
    }
    for (boolean grown = true; grown; ) {
      grown = false;
      for (int i = edges.size() - 1; i >= 0; i--) {
        Edge edge = edges.get(i);
        grown |=
            live.get(edge.source()).addAll(LiveLocals.before(edge.step(), live.get(edge.target())));
      }
    }
    live.forEach(
        all -> all.removeIf(it -> it.kind() != Variable.Kind.LOCAL || Domains.isControl(it)));
    return live;
  }

  /** The locations that have no node. */
  public BitSet unreachable() {
    BitSet statements = new BitSet();
    statements.set(1, system.stopLocation() + 1);
    nodes.forEach(node -> statements.clear(node.statement()));
    return statements;
  }

  /** A compact formula that says that a thread is at one of some nodes. */
  public Term isAt(Term thread, BitSet some) {
    BitSet whole = new BitSet();
    whole.set(1, system.stopLocation() + 1);
    BitSet touched = new BitSet();
    for (int node = 1; node < size(); node++) {
      touched.set(
          nodes.get(node).statement(), some.get(node) || touched.get(nodes.get(node).statement()));
      whole.set(
          nodes.get(node).statement(), some.get(node) && whole.get(nodes.get(node).statement()));
    }
    if (whole.cardinality() == system.stopLocation()) {
      return system.threadSetup().dynamic() ? Terms.not(Processes.isAbsent(thread)) : Terms.TRUE;
    }
    whole.and(touched);
    Map<Map<Variable, Integer>, BitSet> bySites = new LinkedHashMap<>(Map.of(Map.of(), whole));
    some.stream()
        .mapToObj(nodes::get)
        .filter(node -> !whole.get(node.statement()))
        .forEach(
            node ->
                bySites.computeIfAbsent(sites(node), key -> new BitSet()).set(node.statement()));
    List<Term> cases = new ArrayList<>();
    bySites.forEach(
        (sites, statements) -> {
          List<Term> parts = new ArrayList<>(List.of(isAtStatements(thread, statements)));
          sites.forEach((site, call) -> parts.add(isCalling(thread, site, call)));
          cases.addAll(
              sites.isEmpty() && Terms.is(parts.get(0), Op.OR)
                  ? parts.get(0).operands()
                  : List.of(Terms.and(parts)));
        });
    return Terms.or(cases);
  }

  private Term isCalling(Term thread, Variable site, int call) {
    BitSet inside = new BitSet();
    nodes.stream()
        .filter(node -> sites(node).containsKey(site))
        .forEach(node -> inside.set(node.statement()));
    return Terms.and(
        isAtStatements(thread, inside),
        Terms.equal(new Term.Local(site, thread), Terms.number(call)));
  }

  public static Term isAtStatements(Term thread, BitSet statements) {
    List<Term> ranges = new ArrayList<>();
    for (int first = statements.nextSetBit(0); first >= 0; ) {
      int end = statements.nextClearBit(first);
      ranges.add(new Term.At(thread, first, end - 1));
      first = statements.nextSetBit(end);
    }
    return Terms.or(ranges);
  }
}
