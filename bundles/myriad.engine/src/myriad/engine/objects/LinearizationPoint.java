package myriad.engine.objects;

import java.util.List;
import java.util.Map;
import myriad.engine.task.Abstraction;
import myriad.logic.Term;

/**
 * A linearization point: a step at which the abstraction has changed in a sample run.
 *
 * @param isSure whether the point is unconditional: it changed whenever the step was taken, or no
 *     formula can tell whether it has
 * @param witnesses for each of the object's variables that changed, unless that is read as a whole,
 *     a term for the record or the integer that made the difference
 * @param changed the abstractions of all those variables
 */
record LinearizationPoint(
    boolean isSure, List<Abstraction> changed, Map<Abstraction, Witness> witnesses) {
  /** A term, and whether it is to be read before the step or after it. */
  record Witness(Term term, boolean isReadBefore) {}
}
