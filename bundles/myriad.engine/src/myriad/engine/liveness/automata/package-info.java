/**
 * Automata-theoretic LTL model checking under fairness. Start from {@link
 * myriad.engine.liveness.automata.Intersection}, the product of a graph with a {@link
 * myriad.engine.liveness.automata.BuchiAutomaton}. {@code FairCycles} checks it for emptiness,
 * under generalised Büchi and Streett conditions.
 */
package myriad.engine.liveness.automata;
