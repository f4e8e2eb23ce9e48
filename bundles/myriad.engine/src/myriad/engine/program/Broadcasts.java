package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import myriad.engine.system.Action;
import myriad.engine.system.Action.Broadcast.Update;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Turns a broadcast into its checks and one action. */
record Broadcasts(Guards guards, Span span) {
  /**
   * The actions of a broadcast.
   *
   * @param readChecks gives the checks that a term can be evaluated
   */
  List<Action> actions(Command.Broadcast broadcast, Function<Term, List<Action>> readChecks) {
    Variable receiver = broadcast.receiver();
    guards.noteThread(receiver);
    List<Update> updates = new ArrayList<>();
    List<Term> evaluated = new ArrayList<>(List.of(broadcast.range()));
    addUpdates(broadcast.range(), broadcast.commands(), updates, evaluated);
    List<Action> actions = new ArrayList<>();
    for (Term formula : evaluated) {
      actions.addAll(readChecks.apply(new Term.ForAll(receiver, formula)));
    }
    for (Update update : updates) {
      if (guards.mayBeUndefined(update.value())) {
        Term defined = Terms.apply(Op.DEFINED, update.value());
        actions.add(
            new Action.Check(
                Terms.forAll(receiver, update.condition(), defined), Fault.UNDEFINED, span));
      }
      Guards.fits(update.value(), update.local().declared())
          .ifPresent(
              inRange ->
                  actions.add(
                      new Action.Check(
                          Terms.forAll(receiver, update.condition(), inRange),
                          Fault.OUT_OF_RANGE,
                          span)));
    }
    actions.add(new Action.Broadcast(receiver, updates));
    return actions;
  }

  /** Adds the updates, and formulas whose evaluation reads what the commands read. */
  private static void addUpdates(
      Term condition, List<Command> commands, List<Update> updates, List<Term> evaluated) {
    for (Command command : commands) {
      if (command instanceof Command.Branch branch) {
        evaluated.add(Terms.implies(condition, branch.condition()));
        addUpdates(Terms.and(condition, branch.condition()), branch.then(), updates, evaluated);
        Term otherwise = Terms.and(condition, Terms.not(branch.condition()));
        addUpdates(otherwise, branch.otherwise(), updates, evaluated);
      } else if (command instanceof Command.Assign assign) {
        evaluated.add(Terms.implies(condition, Terms.apply(Op.DEFINED, assign.value())));
        updates.add(
            new Update(condition, ((Term.Local) assign.place()).variable(), assign.value()));
      } else {
        addUpdates(condition, ((Command.Simultaneous) command).commands(), updates, evaluated);
      }
    }
  }
}
