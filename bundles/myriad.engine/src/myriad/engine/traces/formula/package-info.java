/**
 * Disjunctive normal form over linear integer literals, in which equal weakest preconditions are
 * recognised without a solver. Start from {@link myriad.engine.traces.formula.Normaliser}, which
 * turns a term into a {@link myriad.engine.traces.formula.Dnf}.
 */
package myriad.engine.traces.formula;
