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
  private record Update(CompiledTerm condition, BitField place, CompiledTerm value) {}

  private final List<Update> updates = new ArrayList<>();
  private final boolean readLater;
  private final int receiver;

  /**
   * Compiles a broadcast.
   *
   * @param later the actions that follow it in its step
   */
  Broadcasting(Action.Broadcast broadcast, List<Action> later, ExpressionCompiler expressions) {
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

  private int compile(Action.Broadcast broadcast, ExpressionCompiler outer) {
    int index = outer.scope().bind(broadcast.receiver());
    ExpressionCompiler expressions = outer.forEachMember();
    CompiledTerm member = frame -> frame.temporary(index);
    for (Action.Broadcast.Update update : broadcast.updates()) {
      updates.add(
          new Update(
              settled(update.condition(), expressions, member, PartialState.MOST),
              expressions.layout().place(update.local()),
              settled(update.value(), expressions, member, PartialState.MOST)));
    }
    return index;
  }

  /**
   * Compiles a term. If it is a formula that evaluates to unknown, it splits on its truth value.
   *
   * @param occasion distinguishes the evaluations within one attempt, of which there are {@code
   *     occasions}
   */
  static CompiledTerm settled(
      Term term, ExpressionCompiler expressions, CompiledTerm occasion, int occasions) {
    CompiledTerm plain = expressions.of(term);
    if (term.sort() != Sort.BOOL || term.operands().isEmpty()) {
      return plain;
    }
    int first = expressions.scope().reserve(occasions);
    return frame -> {
      long value = frame.evaluate(plain);
      int slot = first + (int) occasion.in(frame);
      return value == ValueCodes.UNKNOWN
          ? frame.answer(slot, new CaseSplit.Number(slot, 0, 1))
          : value;
    };
  }

  @Override
  public Progress apply(MoveFrame frame) {
    int size = frame.partial().size();
    long[] values = new long[size * updates.size()];
    for (int at = 0; at < values.length; at++) {
      int member = at / updates.size();
      Update update = updates.get(at % updates.size());
      frame.setTemporary(receiver, member);
      // A derived member is in no view of the result, and may depend on yet another outside thread.
      long applies = frame.isDerived(member) && !readLater ? 0 : frame.evaluate(update.condition());
      if (applies == ValueCodes.UNKNOWN) {
        return Progress.STUCK;
      }
      values[at] = applies == 0 ? ValueCodes.UNDEFINED : frame.evaluate(update.value());
    }
    for (int at = 0; at < values.length; at++) {
      BitField place = updates.get(at % updates.size()).place();
      if (values[at] != ValueCodes.UNDEFINED
          && !frame.write(place, at / updates.size(), values[at], true)) {
        return Progress.STUCK;
      }
    }
    return Progress.DONE;
  }
}
