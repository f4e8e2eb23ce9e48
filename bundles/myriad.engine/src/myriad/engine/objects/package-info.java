/**
 * Linearizability (Herlihy and Wing, 1990) with respect to a sequential specification, here called
 * an object.
 *
 * <p>Start from {@link Simulation}, which reduces it to an invariant by ghost code at linearization
 * points. Calls that do not change the object are treated as in Vafeiadis, "Automatically Proving
 * Linearizability" (2010). {@link HistorySearch} finds violations, with the exact check of
 * histories in {@link Configurations}.
 */
package myriad.engine.objects;
