/**
 * The successor generator and state store for explicit-state search. It compiles steps and claims
 * to closures over state vectors of integers, applies symmetry, dead-variable and partial-order
 * reduction, and stores states bit-packed. Start from {@link Machine}. The interpreter is its
 * oracle, and replays every run that it finds.
 */
package myriad.engine.executor;
