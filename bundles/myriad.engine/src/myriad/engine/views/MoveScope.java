package myriad.engine.views;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Variable;

/**
 * Where the logical variables of one move are kept: in temporaries, or in slots that case splits
 * fill.
 */
final class MoveScope {
  /** The temporary that holds the moving member. */
  static final int MOVER = 0;

  private final Map<Variable, CompiledTerm> meanings = new HashMap<>();
  private int temporaries = MOVER + 1;
  private int slots;

  MoveScope(Variable mover) {
    meanings.put(mover, frame -> frame.temporary(MOVER));
  }

  boolean knows(Variable variable) {
    return meanings.containsKey(variable);
  }

  CompiledTerm meaning(Variable variable) {
    return Objects.requireNonNull(meanings.get(variable), variable.name());
  }

  /** From here on the variable is a new temporary. */
  int bind(Variable variable) {
    int index = temporaries++;
    meanings.put(variable, frame -> frame.temporary(index));
    return index;
  }

  /** Does some work, after which a variable means what it meant before. */
  <T> T shadowing(Variable variable, Supplier<T> work) {
    CompiledTerm outer = meanings.get(variable);
    T result = work.get();
    meanings.compute(variable, (key, inner) -> outer);
    return result;
  }

  /**
   * From here on, the first read of the variable causes a case split.
   *
   * @param optional whether a thread can be {@code #}
   * @return its slot
   */
  int choose(Variable variable, boolean optional) {
    int slot = reserve(1);
    Subrange range = variable.range().orElse(new Subrange("", 0, 1, List.of()));
    CaseSplit question =
        variable.sort() == Sort.TID
            ? new CaseSplit.Thread(slot, optional)
            : new CaseSplit.Number(slot, range.low(), range.high());
    meanings.put(variable, frame -> frame.answer(slot, question));
    return slot;
  }

  /** The first of some new slots. */
  int reserve(int count) {
    slots += count;
    return slots - count;
  }

  int temporaries() {
    return temporaries;
  }

  int slots() {
    return slots;
  }
}
