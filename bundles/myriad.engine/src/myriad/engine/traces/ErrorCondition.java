package myriad.engine.traces;

import java.util.Optional;
import myriad.engine.result.Property;
import myriad.engine.system.Span;
import myriad.engine.traces.formula.Dnf;
import myriad.logic.Term;

/**
 * A condition under which a property is violated at some locations.
 *
 * @param claim the clause, the assertion, or the statement that may fault
 * @param bad the states that break it. It may read the choices of the step.
 * @param cases the same in normal form, for some choices
 * @param failing the step up to its false check; none for an invariant
 */
record ErrorCondition(
    Property property, Span claim, Term bad, Dnf cases, Optional<Letter> failing) {}
