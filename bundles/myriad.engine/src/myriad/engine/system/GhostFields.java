package myriad.engine.system;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Adds ghost fields to the records of a system. They start with their default values, which null
 * must keep.
 */
public final class GhostFields {
  private GhostFields() {}

  public static TransitionSystem added(
      TransitionSystem system, List<Variable> stores, Function<Step, List<Action>> actions) {
    List<Clause> initial = new ArrayList<>(system.initial());
    List<Term> atNull = new ArrayList<>();
    for (Variable store : stores) {
      atNull.add(
          Terms.equal(
              RecordType.read(store, Terms.nullOf(store.sort().keys())),
              Typing.plainValue(store.sort().element()).orElseThrow()));
      initial.add(
          new Clause(
              Terms.equal(Terms.own(store), Typing.plainValue(store.sort()).orElseThrow()),
              system.span(),
              true));
    }
    return system
        .extended(
            stores,
            atNull,
            system.steps().stream()
                .map(
                    step ->
                        new Step(
                            step.statement(),
                            step.target(),
                            actions.apply(step),
                            step.span(),
                            step.waits()))
                .toList())
        .startingIn(initial);
  }

  public static Action write(Variable store, Term record, Term value) {
    return new Action.Assign(
        Terms.own(store), Terms.apply(Op.STORE, Terms.own(store), record, value));
  }
}
