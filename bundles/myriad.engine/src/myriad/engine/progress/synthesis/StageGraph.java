package myriad.engine.progress.synthesis;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.liveness.automata.Components;
import myriad.engine.progress.Wait;
import myriad.engine.search.SampleRuns;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The abstraction of the sample runs under a {@link Protocol}: their stages, and the transitions
 * between them.
 */
final class StageGraph {
  /** A stage of a state, and its helpful thread. */
  private record StageVisit(Stage stage, Value.Tid helpful) {}

  /** How a move has changed the stage. */
  private enum Kind {
    /** The helpful thread has moved forward through the text. */
    FORWARD,
    /** It has left the queue, which the waiting thread is in. */
    TURN,
    /** Another thread has moved while the helpful one was at a statement with strong fairness. */
    OVERTAKING,
    OTHER
  }

  private record Edge(Stage source, Stage target, Kind kind) {}

  private final Wait wait;
  private final Protocol protocol;
  private final Readiness readiness;
  private final Set<Integer> strong;

  /** For each stage, the steps that its helpful thread has taken. */
  private final Map<Stage, Set<Step>> steps =
      new TreeMap<>(Comparator.comparing(Stage::role).thenComparing(Stage::statement));

  private final Set<Edge> edges = new HashSet<>();
  private final Map<Stage, Integer> levels = new HashMap<>();
  private final BitSet blockedFirst = new BitSet();
  private boolean isAlwaysQueued = true;
  private boolean hasStandstill;

  StageGraph(Wait wait, Protocol protocol, Readiness readiness, Set<Integer> strong) {
    this.wait = wait;
    this.protocol = protocol;
    this.readiness = readiness;
    this.strong = strong;
  }

  void add(Wait.Reading reading, List<Protocol.Change> changes) {
    Map<List<Integer>, Predicate<SampleRuns.RunState>> tests = new HashMap<>();
    BiPredicate<SampleRuns.RunState, Value.Tid> canMove =
        (state, thread) ->
            tests
                .computeIfAbsent(
                    List.of(state.location(thread), thread.index()),
                    it ->
                        reading
                            .samples()
                            .test(
                                readiness.at(it.get(0)).orElse(Terms.FALSE),
                                Map.of(Variable.ME, thread)))
                .test(state);
    Optional<StageVisit> here =
        sighting(reading, reading.run().get(0).before(), List.of(), canMove);
    for (int i = 0; i < changes.size(); i++) {
      SampleRuns.Move move = reading.run().get(i);
      boolean leaves = changes.get(i).leaves();
      Optional<StageVisit> next = sighting(reading, move.after(), changes.get(i).queue(), canMove);
      here.filter(it -> it.helpful().equals(move.thread()))
          .ifPresent(it -> steps.get(it.stage()).add(move.step()));
      if (here.isPresent() && next.isPresent()) {
        add(here.get(), move, leaves, next.get());
      }
      here = next;
    }
  }

  private Optional<StageVisit> sighting(
      Wait.Reading reading,
      SampleRuns.RunState state,
      List<Value.Tid> queue,
      BiPredicate<SampleRuns.RunState, Value.Tid> canMove) {
    if (!wait.isPending(reading, state)) {
      return Optional.empty();
    }
    Stage.Role role = Stage.Role.OWN;
    Value.Tid helpful = reading.thread();
    if (wait.blocked().get(state.location(helpful)) && !protocol.equals(Protocol.NONE)) {
      isAlwaysQueued &= queue.contains(helpful);
      boolean isSecond = queue.size() > 1 && !canMove.test(state, queue.get(0));
      role = queue.isEmpty() ? Stage.Role.ALONE : isSecond ? Stage.Role.SECOND : Stage.Role.FIRST;
      helpful = queue.isEmpty() ? helpful : queue.get(isSecond ? 1 : 0);
      if (isSecond) {
        blockedFirst.set(state.location(queue.get(0)));
      }
    }
    hasStandstill |= !canMove.test(state, helpful);
    Stage stage = new Stage(role, state.location(helpful));
    steps.computeIfAbsent(stage, it -> Collections.newSetFromMap(new IdentityHashMap<>()));
    return Optional.of(new StageVisit(stage, helpful));
  }

  private void add(StageVisit from, SampleRuns.Move move, boolean leaves, StageVisit to) {
    Stage source = from.stage();
    Stage target = to.stage();
    if (!move.thread().equals(from.helpful())) {
      if (!from.equals(to)) {
        edges.add(new Edge(source, target, isStrong(source) ? Kind.OVERTAKING : Kind.OTHER));
      }
    } else if (leaves && source.role().isInQueue() && target.role().isInQueue()) {
      edges.add(new Edge(source, target, Kind.TURN));
    } else {
      boolean isForward =
          source.role() == target.role()
              && from.helpful().equals(to.helpful())
              && source.statement() < target.statement()
              && !protocol.leavesAt(source.statement())
              && !isStrong(source)
              && !isStrong(target);
      edges.add(new Edge(source, target, isForward ? Kind.FORWARD : Kind.OTHER));
    }
  }

  /** Whether the waiting thread can take a statement there to which runs are strongly fair. */
  boolean isStrong(Stage stage) {
    return stage.role() == Stage.Role.ALONE && strong.contains(stage.statement());
  }

  /** Whether the waiting thread moves up in the queue whenever the first leaves. */
  boolean hasTurns() {
    return isAlwaysQueued && !protocol.equals(Protocol.NONE) && !wait.blocked().isEmpty();
  }

  private List<Edge> descending() {
    return edges.stream()
        .filter(it -> it.kind() != Kind.OVERTAKING && (it.kind() != Kind.TURN || !hasTurns()))
        .toList();
  }

  /** Whether the helpful thread is always enabled, and the graph has no fair cycle. */
  boolean makesProgress() {
    List<Stage> all = List.copyOf(steps.keySet());
    return !hasStandstill
        && Components.onCycles(
                descending(), it -> all.indexOf(it.source()), it -> all.indexOf(it.target()))
            .isEmpty();
  }

  Map<Stage, Set<Step>> steps() {
    return steps;
  }

  /** Where the first in the queue may have to wait for the second. */
  BitSet blockedFirst() {
    return blockedFirst;
  }

  Wait waiting() {
    return wait;
  }

  Protocol protocol() {
    return protocol;
  }

  /**
   * The rank of a stage. Only turns and overtaking may increase it, and all other moves but forward
   * ones decrease it. Stages before the thread depends on others are highest, and those after that
   * lowest.
   */
  int level(Stage stage) {
    if (!levels.containsKey(stage)) {
      // In a graph that makes no progress, this ends the cycles.
      levels.put(stage, 0);
      int least = stage.role() == Stage.Role.OWN ? 0 : steps.size();
      int level = least;
      for (Edge edge : descending()) {
        if (edge.source().equals(stage)) {
          boolean joins = stage.role() == Stage.Role.OWN && edge.target().role() != Stage.Role.OWN;
          level =
              Math.max(
                  level,
                  joins
                      ? 2 * steps.size()
                      : level(edge.target()) + (edge.kind() == Kind.FORWARD ? 0 : 1));
        }
      }
      levels.put(stage, level);
    }
    return levels.get(stage);
  }

  /** The stages that forward moves connect on one level, from the highest level down. */
  List<List<Stage>> groups() {
    Map<Stage, Set<Stage>> groups = new LinkedHashMap<>();
    steps.keySet().forEach(it -> groups.put(it, Set.of(it)));
    for (Edge edge : edges) {
      if (edge.kind() == Kind.FORWARD && level(edge.source()) == level(edge.target())) {
        Set<Stage> joined =
            Stream.of(edge.source(), edge.target())
                .flatMap(it -> groups.get(it).stream())
                .collect(Collectors.toSet());
        joined.forEach(it -> groups.put(it, joined));
      }
    }
    return groups.values().stream()
        .distinct()
        .map(group -> steps.keySet().stream().filter(group::contains).toList())
        .sorted(Comparator.comparing(group -> -level(group.get(0))))
        .toList();
  }
}
