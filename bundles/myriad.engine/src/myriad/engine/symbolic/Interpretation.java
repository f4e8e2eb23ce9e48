package myriad.engine.symbolic;

import java.io.Serializable;
import java.util.Map;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * An interpretation of a verification condition: a finite state, and values for logical variables.
 *
 * @param choices for those that a step from the state chooses
 * @param witness for those of a claim
 * @param mover the thread that takes the step
 */
public record Interpretation(
    State state, Map<Variable, Value> choices, Map<Variable, Value> witness, Value.Tid mover)
    implements Serializable {

  public Interpretation {
    choices = Map.copyOf(choices);
    witness = Map.copyOf(witness);
  }

  /** This interpretation with another state. */
  public Interpretation in(State other) {
    return new Interpretation(other, choices, witness, mover);
  }
}
