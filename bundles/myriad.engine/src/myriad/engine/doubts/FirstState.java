package myriad.engine.doubts;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Warning;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Ltl;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Warns of a temporal property, or a part of one, that constrains only the initial state. */
record FirstState(TransitionSystem system) {
  Optional<Warning> warning(Task.Temporal property) {
    Ltl formula = property.formula();
    if (!isTemporal(formula)) {
      return warning(property, " has no temporal operator, so it speaks only of the first state");
    }
    return outermostAtoms(formula).stream().anyMatch(this::canChange)
        ? warning(
            property, " looks at a part outside its temporal operators in the first state only")
        : Optional.empty();
  }

  private static Optional<Warning> warning(Task.Temporal property, String finding) {
    String message = property.name() + finding + "; for every state, write `[] (...)` around it";
    return Optional.of(new Warning(property.formulaSpan(), message));
  }

  private static List<Term> outermostAtoms(Ltl formula) {
    return formula instanceof Ltl.Atom atom
        ? List.of(atom.formula())
        : booleanOperands(formula).stream().flatMap(it -> outermostAtoms(it).stream()).toList();
  }

  private static boolean isTemporal(Ltl formula) {
    return formula instanceof Ltl.Until
        || booleanOperands(formula).stream().anyMatch(FirstState::isTemporal);
  }

  private static List<Ltl> booleanOperands(Ltl formula) {
    if (formula instanceof Ltl.Not not) {
      return List.of(not.operand());
    }
    return formula instanceof Ltl.And all ? all.operands() : List.of();
  }

  /** A place that no step enters is one where a thread is at first or never. */
  private boolean canChange(Term formula) {
    if (formula instanceof Term.At at) {
      return system.steps().stream()
          .anyMatch(step -> at.covers(step.target()) && !at.covers(step.statement()));
    }
    return Terms.is(formula, Op.AND) || Terms.is(formula, Op.OR)
        ? formula.operands().stream().anyMatch(this::canChange)
        : !Collections.disjoint(Terms.variables(formula), system.assigned());
  }
}
