package myriad.engine.progress.synthesis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.progress.Response;
import myriad.engine.progress.Wait;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The invariants that all runs have only the stages and steps that were seen in the samples. */
final class StageGoals {
  static final Term THREAD = Terms.own(Variable.logical("i.0", Sort.TID));
  static final Term OTHER = Terms.own(Variable.logical("j.1", Sort.TID));

  private final StageGraph graph;
  private final GhostQueue queue;
  private final TransitionSystem system;
  private final Readiness readiness;
  private final Predicate<Term> fitsSamples;
  private final Wait wait;
  private final Term waiting;
  private final Term unmet;
  private final List<Term> goals;

  private StageGoals(
      StageGraph graph, GhostQueue queue, TransitionSystem system, Predicate<Term> fitsSamples) {
    this.graph = graph;
    this.queue = queue;
    this.system = system;
    this.readiness = new Readiness(system);
    this.fitsSamples = fitsSamples;
    this.wait = graph.waiting();
    this.waiting = Terms.own(wait.thread());
    this.unmet = Response.not(wait.response().goal());
    this.goals = new ArrayList<>(queue.goals(THREAD, OTHER));
  }

  /** Lists them, given what holds in samples of the program with the queue. */
  static List<Term> of(
      StageGraph graph, GhostQueue queue, TransitionSystem system, Predicate<Term> fitsSamples) {
    StageGoals goals = new StageGoals(graph, queue, system, fitsSamples);
    goals.addPlaces();
    graph.steps().forEach(goals::addSteps);
    return goals.goals;
  }

  private void addPlaces() {
    wait.response()
        .trigger()
        .ifPresent(
            it -> goals.add(Terms.implies(Terms.and(it, unmet), at(waiting, wait.pending()))));
    goals.add(Terms.implies(at(waiting, wait.arrived()), wait.response().goal()));
    if (graph.protocol().equals(Protocol.NONE)) {
      return;
    } else if (graph.hasTurns()) {
      add(at(waiting, wait.blocked()), unmet, queue.has(waiting));
    } else {
      add(
          Terms.and(queue.isEmpty(), at(waiting, wait.blocked())),
          unmet,
          at(waiting, statements(Stage.Role.ALONE)));
    }
    BitSet ofFirst = statements(Stage.Role.FIRST);
    ofFirst.or(graph.blockedFirst());
    add(queue.isAt(THREAD, 0), isBlocked(), at(THREAD, ofFirst));
    if (!graph.blockedFirst().isEmpty()) {
      add(isBlockedFirst(), isBlocked(), queue.hasPlace(1));
      add(premise(Stage.Role.SECOND), isBlocked(), at(THREAD, statements(Stage.Role.SECOND)));
    }
  }

  private void addSteps(Stage stage, Set<Step> seen) {
    boolean isInQueue = stage.role().isInQueue();
    Term helpful = isInQueue ? THREAD : waiting;
    Term premise =
        Terms.and(
            premise(stage.role()), new Term.At(helpful, stage.statement(), stage.statement()));
    Term context = isInQueue ? isBlocked() : unmet;
    if (stage.role() != Stage.Role.FIRST || !graph.blockedFirst().get(stage.statement())) {
      readiness.at(stage.statement()).ifPresent(it -> add(premise, context, of(helpful, it)));
    }
    Stream.concat(graph.protocol().joining().stream(), graph.protocol().leaving().stream())
        .filter(it -> it.statement() == stage.statement())
        .flatMap(it -> Stream.of(it.condition(), Response.not(it.condition())))
        .forEach(it -> add(premise, context, of(helpful, it)));
    for (Step step : system.steps()) {
      if (step.statement() == stage.statement() && !seen.contains(step)) {
        Readiness.ofAny(List.of(step))
            .ifPresent(
                it -> add(premise, context, Terms.opposite(of(helpful, it.operands().get(0)))));
      }
    }
  }

  private Term premise(Stage.Role role) {
    return switch (role) {
      case OWN -> Terms.TRUE;
      case ALONE -> queue.isEmpty();
      case FIRST -> queue.isAt(THREAD, 0);
      case SECOND -> Terms.and(isBlockedFirst(), queue.isAt(THREAD, 1));
    };
  }

  private Term isBlockedFirst() {
    return Terms.and(queue.isAt(OTHER, 0), cannotMove(OTHER, graph.blockedFirst(), readiness));
  }

  /** That a thread is at one of some statements, and waits there. */
  static Term cannotMove(Term thread, BitSet statements, Readiness readiness) {
    return Terms.or(
        statements.stream()
            .mapToObj(
                it ->
                    Terms.and(
                        new Term.At(thread, it, it),
                        Terms.not(of(thread, readiness.at(it).orElse(Terms.FALSE)))))
            .toList());
  }

  private Term isBlocked() {
    return Terms.and(unmet, at(waiting, wait.blocked()));
  }

  /**
   * A goal that speaks of fewer threads is easier, so the context is left out where the samples
   * allow.
   */
  private void add(Term premise, Term context, Term conclusion) {
    Stream.of(premise, Terms.and(premise, context))
        .map(it -> Terms.implies(it, conclusion))
        .filter(fitsSamples)
        .findFirst()
        .ifPresent(goals::add);
  }

  private BitSet statements(Stage.Role role) {
    BitSet statements = new BitSet();
    graph.steps().keySet().stream()
        .filter(it -> it.role() == role)
        .forEach(it -> statements.set(it.statement()));
    return statements;
  }

  private static Term at(Term thread, BitSet statements) {
    return ControlGraph.isAtStatements(thread, statements);
  }

  private static Term of(Term thread, Term formula) {
    return Terms.substitute(formula, Map.of(Variable.ME, thread));
  }
}
