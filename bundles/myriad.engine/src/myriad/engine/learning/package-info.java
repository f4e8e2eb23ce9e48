/**
 * Learns invariants from samples and from counterexamples to induction, which a SAT solver finds in
 * small structures. It is ICE learning (Garg, Löding, Madhusudan and Neider, 2014) with cubes for
 * hypotheses. Nothing here is trusted: induction proves the result.
 */
package myriad.engine.learning;
