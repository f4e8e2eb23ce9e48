package myriad.engine.result;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Step;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** A state and the moves from it, as the interpreter replayed them. */
public record Trace(State start, List<Move> moves) implements Serializable {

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

  public State end() {
    return moves.isEmpty() ? start : moves.get(moves.size() - 1).after();
  }
}
