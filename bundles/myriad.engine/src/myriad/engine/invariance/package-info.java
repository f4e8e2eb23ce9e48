/**
 * Parametrized invariance: one simultaneous induction over all conjuncts of all invariants, for any
 * number of threads.
 */
package myriad.engine.invariance;
