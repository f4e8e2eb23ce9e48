package myriad.engine.objects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Abstraction;
import myriad.logic.Evaluator;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Learns the {@link LinearizationPoint}s from the changes that an {@link AbstractionTrial} sees.
 */
final class LinearizationPoints {
  private final TransitionSystem system;
  private final Set<Step> seenIdle = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * For each step, the candidate witnesses: terms that have so far always named a member that
   * changed.
   */
  private final Map<Step, Map<Abstraction, List<LinearizationPoint.Witness>>> fitting =
      new IdentityHashMap<>();

  LinearizationPoints(TransitionSystem system) {
    this.system = system;
  }

  /** Hears of a step that writes what some abstraction reads, and of the members that differ. */
  void note(SampleRuns.Move move, Map<Abstraction, Set<Value>> changes) {
    if (changes.isEmpty()) {
      seenIdle.add(move.step());
    }
    changes.forEach(
        (abstraction, different) ->
            fitting
                .computeIfAbsent(move.step(), step -> new LinkedHashMap<>())
                .computeIfAbsent(abstraction, it -> candidates(move.step(), it))
                .removeIf(it -> !names(it, move, different)));
  }

  private static boolean names(
      LinearizationPoint.Witness witness, SampleRuns.Move move, Set<Value> different) {
    State state = (witness.isReadBefore() ? move.before() : move.after()).state();
    return new Evaluator(state, Map.of(Variable.ME, move.thread()))
        .value(witness.term())
        .filter(different::contains)
        .isPresent();
  }

  Map<Step, LinearizationPoint> points() {
    Map<Step, LinearizationPoint> points = new IdentityHashMap<>();
    fitting.forEach(
        (step, terms) -> {
          Map<Abstraction, LinearizationPoint.Witness> witnesses = new LinkedHashMap<>();
          terms.forEach(
              (abstraction, all) ->
                  all.stream().findFirst().ifPresent(it -> witnesses.put(abstraction, it)));
          boolean canTell =
              terms.keySet().stream()
                  .allMatch(
                      it ->
                          it.index().isEmpty()
                              || witnesses.containsKey(it) && witnesses.get(it).isReadBefore());
          points.put(
              step,
              new LinearizationPoint(
                  !seenIdle.contains(step) || !canTell, List.copyOf(terms.keySet()), witnesses));
        });
    // Ghost code splits a statement into steps, of which some may never be taken.
    for (Step seen : fitting.keySet()) {
      system.steps().stream()
          .filter(step -> step.statement() == seen.statement() && step.target() == seen.target())
          .filter(step -> !seenIdle.contains(step) && canChange(step, points.get(seen).changed()))
          .forEach(step -> points.putIfAbsent(step, points.get(seen)));
    }
    return points;
  }

  private static boolean canChange(Step step, List<Abstraction> abstractions) {
    return abstractions.stream()
        .flatMap(it -> Stream.of(it.member(), it.item()))
        .map(Terms::variables)
        .anyMatch(
            read ->
                step.actions().stream().anyMatch(it -> !Collections.disjoint(it.written(), read)));
  }

  /**
   * What the step itself mentions is the likeliest, and then a successor or predecessor of that.
   */
  private List<LinearizationPoint.Witness> candidates(Step step, Abstraction abstraction) {
    Set<Term> terms = new LinkedHashSet<>();
    for (Action action : step.actions()) {
      action.terms().forEach(term -> Terms.visit(term, terms::add));
      action.written().forEach(variable -> terms.add(Terms.own(variable)));
    }
    terms.removeIf(
        term ->
            abstraction.index().filter(index -> index.sort() == term.sort()).isEmpty()
                || Terms.mayBeUndefined(term)
                || !List.of(Variable.ME).containsAll(Terms.parameters(term)));
    List.copyOf(terms).forEach(term -> terms.addAll(neighbours(term)));
    return Stream.of(true, false)
        .flatMap(
            isBefore -> terms.stream().map(term -> new LinearizationPoint.Witness(term, isBefore)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<Term> neighbours(Term term) {
    return term.sort() == Sort.INT
        ? List.of(Windows.plus(term, -1), Windows.plus(term, 1))
        : AbstractionCandidates.links(RecordType.of(term.sort(), system.records())).stream()
            .map(link -> AbstractionCandidates.successor(link, term))
            .toList();
  }
}
