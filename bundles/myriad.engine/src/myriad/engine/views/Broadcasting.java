package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import myriad.engine.analysis.Footprint;
import myriad.engine.system.Action;
import myriad.engine.views.Move.Progress;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;

/** A compiled broadcast. */
final class Broadcasting implements Move.Effect {
  private record Update(Expression condition, Place place, Expression value) {}

  private final List<Update> updates = new ArrayList<>();
  private final boolean readLater;
  private final int receiver;

  /**
   * Compiles a broadcast.
   *
   * @param later the actions that follow it in its step
   */
  Broadcasting(Action.Broadcast broadcast, List<Action> later, Expressions expressions) {
    readLater =
        later.stream()
            .flatMap(action -> action.terms().stream())
            .anyMatch(
                term ->
                    !Collections.disjoint(
                        Footprint.readsOf(term, List.of(Variable.ME)).shared(),
                        broadcast.written()));
    receiver =
        expressions.scope().shadowing(broadcast.receiver(), () -> compile(broadcast, expressions));
  }

  private int compile(Action.Broadcast broadcast, Expressions outer) {
    int index = outer.scope().bind(broadcast.receiver());
    Expressions expressions = outer.forEachMember();
    Expression member = frame -> frame.temporary(index);
    for (Action.Broadcast.Update update : broadcast.updates()) {
      updates.add(
          new Update(
              settled(update.condition(), expressions, member, Scene.MOST),
              expressions.layout().place(update.local()),
              settled(update.value(), expressions, member, Scene.MOST)));
    }
    return index;
  }

  /**
   * Compiles a term so that, if it is a formula whose truth is unknown, that is asked for.
   *
   * @param occasion tells apart so many occasions on which one attempt evaluates it
   */
  static Expression settled(
      Term term, Expressions expressions, Expression occasion, int occasions) {
    Expression plain = expressions.of(term);
    if (term.sort() != Sort.BOOL || term.operands().isEmpty()) {
      return plain;
    }
    int first = expressions.scope().reserve(occasions);
    return frame -> {
      long value = frame.evaluate(plain);
      int slot = first + (int) occasion.in(frame);
      return value == Values.UNKNOWN ? frame.answer(slot, new Question.Number(slot, 0, 1)) : value;
    };
  }

  @Override
  public Progress apply(Frame frame) {
    int size = frame.scene().size();
    long[] values = new long[size * updates.size()];
    for (int at = 0; at < values.length; at++) {
      int member = at / updates.size();
      Update update = updates.get(at % updates.size());
      frame.setTemporary(receiver, member);
      // A derived member is in no view of the result, and may depend on yet another outsider.
      long applies = frame.isDerived(member) && !readLater ? 0 : frame.evaluate(update.condition());
      if (applies == Values.UNKNOWN) {
        return Progress.STUCK;
      }
      values[at] = applies == 0 ? Values.UNDEFINED : frame.evaluate(update.value());
    }
    for (int at = 0; at < values.length; at++) {
      Place place = updates.get(at % updates.size()).place();
      if (values[at] != Values.UNDEFINED
          && !frame.write(place, at / updates.size(), values[at], true)) {
        return Progress.STUCK;
      }
    }
    return Progress.DONE;
  }
}
