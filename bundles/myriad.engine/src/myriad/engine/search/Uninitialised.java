package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import myriad.engine.execution.States;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A variable without an initial value may have infinitely many, but one of them stands for all if
 * it is not read before it is written. The same holds of each entry of a global map. This adds a
 * flag or a set of keys that says what has been written, and checks each read.
 */
final class Uninitialised {
  private final Set<Variable> variables;

  Uninitialised(Set<Variable> variables) {
    this.variables = variables;
  }

  /** The variables to add. */
  List<Variable> markers() {
    return variables.stream().map(Uninitialised::written).toList();
  }

  /**
   * An initial state with the markers.
   *
   * @param isGiven whether a thread has an initial value for a local after all
   */
  State marked(State start, BiPredicate<Variable, Value.Tid> isGiven) {
    State state = start;
    for (Variable variable : variables) {
      Variable marker = written(variable);
      if (variable.kind() == Variable.Kind.GLOBAL) {
        state = States.withGlobal(state, marker, start.universe().plainest(marker.sort()));
        continue;
      }
      for (int index = 1; index <= start.universe().threads(); index++) {
        Value.Tid thread = new Value.Tid(index);
        state =
            States.withLocal(state, marker, thread, new Value.Bool(isGiven.test(variable, thread)));
      }
    }
    return state;
  }

  private static boolean hasEntries(Variable variable) {
    return variable.kind() == Variable.Kind.GLOBAL && variable.sort().kind() == Sort.Kind.MAP;
  }

  private static Variable written(Variable variable) {
    Sort sort = hasEntries(variable) ? variable.sort().keys().set() : Sort.BOOL;
    return new Variable(variable.kind(), variable.procedure(), variable.name() + "#written", sort);
  }

  /** The marker of a variable, for the same thread. */
  private static Term written(Term variable) {
    return variable instanceof Term.Local local
        ? new Term.Local(written(local.variable()), local.thread())
        : Terms.own(written(((Term.Named) variable).variable()));
  }

  Step checked(Step step) {
    List<Action> actions = new ArrayList<>();
    for (Action action : step.actions()) {
      List<Term> read = action.terms();
      List<Action> marking = List.of();
      if (action instanceof Action.Assign assign && variables.contains(assign.variable())) {
        Term marker = written(assign.target());
        if (!hasEntries(assign.variable())) {
          marking = List.of(new Action.Assign(marker, Terms.TRUE));
        } else if (Terms.is(assign.value(), Op.STORE)
            && assign.value().operands().get(0).equals(assign.target())) {
          read = assign.value().operands().subList(1, 3);
          Term key = Terms.apply(Op.SINGLETON, read.get(0));
          marking = List.of(new Action.Assign(marker, Terms.apply(Op.UNION, marker, key)));
        }
      }
      Term known = Terms.and(read.stream().map(this::readsOnlyWritten).toArray(Term[]::new));
      if (!Terms.is(known, Op.TRUE)) {
        actions.add(new Action.Check(known, Fault.UNDEFINED, step.span()));
      }
      actions.addAll(marking);
      actions.add(action);
    }
    return new Step(step.statement(), step.target(), actions, step.span(), step.waits());
  }

  /** That the value of a term does not depend on anything that has not been written. */
  Term readsOnlyWritten(Term term) {
    List<Term> operands = term.operands();
    Optional<Variable> itself = Terms.variableOf(term).filter(variables::contains);
    if (Collections.disjoint(Terms.variables(term), variables)) {
      return Terms.TRUE;
    } else if (itself.isPresent()) {
      return hasEntries(itself.get()) ? Terms.FALSE : Terms.and(inOperands(term), written(term));
    } else if (Terms.is(term, Op.SELECT)
        && Terms.variableOf(operands.get(0))
            .filter(map -> variables.contains(map) && hasEntries(map))
            .isPresent()) {
      return Terms.and(
          readsOnlyWritten(operands.get(1)),
          Terms.apply(Op.MEMBER, operands.get(1), written(operands.get(0))));
    } else if (term instanceof Term.Binder binder) {
      return binder.variable().sort() == Sort.TID
          ? new Term.ForAll(binder.variable(), readsOnlyWritten(binder.body()))
          : Terms.FALSE;
    }
    return inOperands(term);
  }

  private Term inOperands(Term term) {
    Term rest = Terms.TRUE;
    for (int i = term.operands().size() - 1; i >= 0; i--) {
      Term operand = term.operands().get(i);
      boolean stopsIfFalse = Terms.is(term, Op.AND) || Terms.is(term, Op.IMPLIES);
      Term goesOn =
          stopsIfFalse ? operand : Terms.is(term, Op.OR) ? Terms.not(operand) : Terms.TRUE;
      rest =
          Terms.and(
              readsOnlyWritten(operand),
              Terms.is(rest, Op.TRUE) ? rest : Terms.implies(goesOn, rest));
    }
    return rest;
  }
}
