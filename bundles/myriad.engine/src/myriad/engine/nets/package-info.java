/**
 * Coverability and reachability for Petri nets with transfers, resets and zero tests. A backward
 * search is pruned by view abstraction, by place invariants from the state equation and by a
 * forward cover, while a forward search looks for counterexamples. Sets of markings are unions of
 * {@code Box}es. Start from {@link myriad.engine.nets.Nets} and {@code NetProver}; {@code
 * NetCertificate} checks each proof.
 */
package myriad.engine.nets;
