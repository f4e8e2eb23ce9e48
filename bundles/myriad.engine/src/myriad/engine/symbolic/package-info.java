/**
 * Symbolic execution of steps, and finite model finding. Start from {@link SymbolicStep}, which
 * encodes one transition for the solver. {@link InterpretationFinder} finds a small model of a
 * formula over it, {@link Shrinker} minimises that, and {@link InitialStates} decides whether the
 * initial condition is satisfiable.
 */
package myriad.engine.symbolic;
