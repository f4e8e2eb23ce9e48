/**
 * Learns invariants from sampled states and from counterexamples to induction, which a SAT solver
 * finds in bounded structures. It is ICE learning (Garg, Löding, Madhusudan and Neider, 2014) with
 * negated cubes as hypotheses. Start from {@link myriad.engine.learning.Learner}; {@code
 * Refinement} is the main loop. Nothing here is trusted: induction proves the result.
 *
 * <p>A <em>role</em> is a universally quantified variable of a lemma, and a <em>shape</em> is the
 * set of roles that it uses. A <em>place</em> is a control node for each of its threads. A
 * <em>row</em> is the truth values of all atoms in one state, for one binding of the roles.
 */
package myriad.engine.learning;
