package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * A macro that {@code define} introduces.
 *
 * @param enumeration that of its value, if it has one
 * @param isForClaims whether it reads what a program cannot, such as a return address
 * @param isLockOperation whether it expands to taking or releasing a lock
 */
public record Abbreviation(
    List<Variable> parameters,
    Term body,
    Optional<Subrange> enumeration,
    boolean isForClaims,
    boolean isLockOperation) {}
