package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A global map without an initial value has infinitely many, but one of them stands for all if no
 * entry is read before it is written. This adds the set of the written keys, and checks for that.
 */
final class PartialMaps {
  private final Set<Variable> maps;

  PartialMaps(Set<Variable> maps) {
    this.maps = maps;
  }

  /** The globals to add. They start empty. */
  List<Variable> variables() {
    return maps.stream().map(PartialMaps::written).toList();
  }

  private static Variable written(Variable map) {
    return Variable.global(map.name() + "#written", map.sort().keys().set());
  }

  Step checked(Step step) {
    List<Action> actions = new ArrayList<>();
    for (Action action : step.actions()) {
      Optional<Variable> stored =
          action instanceof Action.Assign assign ? storedMap(assign) : Optional.empty();
      List<Term> read =
          stored.isPresent()
              ? ((Action.Assign) action).value().operands().subList(1, 3)
              : action.terms();
      Term known = Terms.and(read.stream().map(this::readsOnlyWritten).toArray(Term[]::new));
      if (!Terms.is(known, Op.TRUE)) {
        actions.add(new Action.Check(known, Fault.UNDEFINED, step.span()));
      }
      stored
          .map(map -> Terms.own(written(map)))
          .ifPresent(
              keys ->
                  actions.add(
                      new Action.Assign(
                          keys,
                          Terms.apply(Op.UNION, keys, Terms.apply(Op.SINGLETON, read.get(0))))));
      actions.add(action);
    }
    return new Step(step.statement(), step.target(), actions, step.span(), step.waits());
  }

  private Optional<Variable> storedMap(Action.Assign assign) {
    return Optional.of(assign.variable())
        .filter(maps::contains)
        .filter(
            map ->
                Terms.is(assign.value(), Op.STORE)
                    && assign.value().operands().get(0).equals(assign.target()));
  }

  /** That the value of a term does not depend on an entry that has not been written. */
  Term readsOnlyWritten(Term term) {
    List<Term> operands = term.operands();
    if (Collections.disjoint(Terms.variables(term), maps)) {
      return Terms.TRUE;
    } else if (Terms.is(term, Op.SELECT)
        && operands.get(0) instanceof Term.Named map
        && maps.contains(map.variable())) {
      return Terms.and(
          readsOnlyWritten(operands.get(1)),
          Terms.apply(Op.MEMBER, operands.get(1), Terms.own(written(map.variable()))));
    } else if (term instanceof Term.Binder binder && binder.variable().sort() == Sort.TID) {
      return new Term.ForAll(binder.variable(), readsOnlyWritten(binder.body()));
    } else if (term instanceof Term.Binder || term instanceof Term.Named) {
      return Terms.FALSE;
    }
    Term rest = Terms.TRUE;
    for (int i = operands.size() - 1; i >= 0; i--) {
      Term operand = operands.get(i);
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
