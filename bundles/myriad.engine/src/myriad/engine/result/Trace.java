package myriad.engine.result;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import myriad.engine.system.Step;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A state and the moves from it, as the interpreter replayed them.
 *
 * @param stem in a lasso, the number of moves before the loop; otherwise negative
 */
public record Trace(State start, List<Move> moves, int stem) implements Serializable {

  /**
   * One step of one thread.
   *
   * @param choices what the step chose and allocated
   * @param after the state after the step; for a step that faults, the state before it
   */
  public record Move(Value.Tid thread, Step step, Map<Variable, Value> choices, State after)
      implements Serializable {
    public Move {
      choices = Map.copyOf(choices);
    }
  }

  public Trace {
    moves = List.copyOf(moves);
  }

  /** A finite trace. */
  public Trace(State start, List<Move> moves) {
    this(start, moves, -1);
  }

  /**
   * In a lasso, the index of the first move of the loop. If it is after the last move, no thread
   * can move any more.
   */
  public OptionalInt loop() {
    return stem < 0 ? OptionalInt.empty() : OptionalInt.of(stem);
  }

  public State end() {
    return moves.isEmpty() ? start : moves.get(moves.size() - 1).after();
  }

  /** Whether it is a lasso whose loop returns to exactly the state in which it began. */
  public boolean repeatsExactly() {
    return stem >= 0 && end().equals(stem == 0 ? start : moves.get(stem - 1).after());
  }
}
