package myriad.engine.views;

import java.util.List;
import java.util.Map;
import myriad.logic.Variable;

/**
 * A compiled list of actions.
 *
 * @param unanswered the initial value of each slot, before any case split
 * @param choices the slot of each variable that the step chooses
 */
record Move(
    List<Effect> effects, long[] unanswered, int temporaries, Map<Variable, Integer> choices) {
  /** The result of evaluating a move. */
  enum Progress {
    /** The move is disabled in every state that matches the partial state and the cases chosen. */
    BLOCKED,
    /** The move may be enabled, and the frame has the successor. */
    DONE,
    /** The successor is not determined. */
    STUCK
  }

  /** A compiled action. */
  interface Effect {
    Progress apply(MoveFrame frame);
  }

  static Progress run(Attempt attempt, MoveFrame frame) {
    frame.begin(attempt);
    List<Effect> effects = attempt.move().effects();
    Progress progress = Progress.DONE;
    for (int i = 0; progress == Progress.DONE && i < effects.size(); i++) {
      progress = effects.get(i).apply(frame);
    }
    return progress;
  }
}
