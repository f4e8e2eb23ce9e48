package myriad.engine.learning;

import java.util.List;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Restricts a protocol to some of its threads, with the others absent. If its guards are universal,
 * they are preserved in substructures, so a verification condition needs only the threads that it
 * names.
 */
final class Substructures {
  private Substructures() {}

  /** Whether a system is such a protocol, and all threads that it reads are bound or chosen. */
  static boolean suffice(TransitionSystem system) {
    return system.isProtocol()
        && system.threadSetup().topology() != Topology.RING
        && system.threadSetup().topology() != Topology.TREE
        && system.threadSetup().letters().isEmpty()
        && !system.threadSetup().dynamic()
        && Step.actionsOf(system.steps()).stream().allMatch(Substructures::isUniversal)
        && system.terms().stream()
            .noneMatch(term -> Terms.has(term, Substructures::followsPointer));
  }

  private static boolean isUniversal(Action action) {
    if (action instanceof Action.Broadcast broadcast) {
      return broadcast.updates().stream()
          .noneMatch(it -> binds(it.condition()) || binds(it.value()));
    }
    return action instanceof Action.Require guard
        ? isUniversal(guard.condition())
        : action instanceof Action.Check || action.terms().stream().noneMatch(Substructures::binds);
  }

  /** Whether a formula is syntactically universal, and so still holds when threads are removed. */
  static boolean isUniversal(Term formula) {
    if (formula instanceof Term.ForAll || Terms.is(formula, Op.AND) || Terms.is(formula, Op.OR)) {
      return formula.operands().stream().allMatch(Substructures::isUniversal);
    }
    return Terms.is(formula, Op.IMPLIES) && !binds(formula.operands().get(0))
        ? isUniversal(formula.operands().get(1))
        : !binds(formula);
  }

  static boolean binds(Term term) {
    return Terms.has(term, Term.Binder.class::isInstance);
  }

  private static boolean followsPointer(Term term) {
    return (term instanceof Term.Local || term instanceof Term.At)
        && Terms.variableOf(term.operands().get(0))
            .filter(it -> it.kind() == Variable.Kind.LOGICAL)
            .isEmpty();
  }

  /** The system in which no guard looks at an absent thread, and no step chooses one. */
  static TransitionSystem of(TransitionSystem system) {
    return system.extended(
        List.of(),
        step ->
            new Step(
                step.statement(),
                step.target(),
                step.actions().stream().flatMap(Substructures::ofPresent).toList(),
                step.span(),
                step.waits()));
  }

  private static Stream<Action> ofPresent(Action action) {
    if (action instanceof Action.Choose choose && choose.variable().sort() == Sort.TID) {
      return Stream.of(action, new Action.Require(isPresent(choose.variable())));
    }
    return Stream.of(
        action instanceof Action.Require guard
            ? new Action.Require(ofPresent(guard.condition()))
            : action);
  }

  private static Term ofPresent(Term term) {
    if (term instanceof Term.ForAll all && all.variable().sort() == Sort.TID) {
      return Terms.forAll(all.variable(), isPresent(all.variable()), ofPresent(all.body()));
    }
    return binds(term)
        ? Terms.withOperands(term, term.operands().stream().map(Substructures::ofPresent).toList())
        : term;
  }

  private static Term isPresent(Variable thread) {
    return Terms.not(Processes.isAbsent(Terms.own(thread)));
  }

  /** How many threads a step chooses. */
  static int partners(Step step) {
    return (int)
        step.actions().stream()
            .filter(
                it -> it instanceof Action.Choose choose && choose.variable().sort() == Sort.TID)
            .count();
  }
}
