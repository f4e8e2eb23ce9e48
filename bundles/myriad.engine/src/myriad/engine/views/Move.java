package myriad.engine.views;

import java.util.List;
import java.util.Map;
import myriad.logic.Variable;

/**
 * A compiled list of actions.
 *
 * @param unanswered the answers before any question
 * @param choices the slot of each variable that the step chooses
 */
record Move(
    List<Effect> effects, long[] unanswered, int temporaries, Map<Variable, Integer> choices) {
  /** How far an attempt has come. */
  enum Progress {
    /** No state with this scene and these answers can make the move. */
    BLOCKED,
    /** If the move can be made, the frame has what becomes of the scene. */
    DONE,
    /** What becomes of the scene is not known. */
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
