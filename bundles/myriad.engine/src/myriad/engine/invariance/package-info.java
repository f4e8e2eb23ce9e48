/**
 * Proves inductive invariants for any number of threads, by the parametrized invariance rules of
 * Sánchez and Sánchez: one simultaneous induction over all conjuncts of all invariants.
 *
 * <p>Start from {@link Induction}. {@link Fixpoint} drops the conjuncts that fail, {@link
 * VerificationCondition} and {@link Hypotheses} build the queries, and {@link Escalation} settles
 * the hard ones. {@link Triples} checks Hoare triples for other methods.
 *
 * <p>A <em>support</em> is a conjunct that a verification condition assumes in the pre-state. A
 * <em>counter-model</em> is a model of a negated verification condition: at a step, a
 * counterexample to induction.
 */
package myriad.engine.invariance;
