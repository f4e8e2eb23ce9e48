/**
 * Temporal properties in LTL: proofs by the parametrized verification diagrams of Alejandro Sánchez
 * and César Sánchez, and explicit-state search for fair lassos that violate them. Start from {@link
 * myriad.engine.liveness.Liveness}. {@code DiagramProof} generates a diagram's verification
 * conditions as Hoare triples, and {@code LassoSearch} model-checks small instances.
 *
 * <p>The <em>drivers</em> of a node are the threads in the labels of its outgoing edges. An edge
 * <em>owes</em> a move to a thread that is enabled and does not move, which weak fairness forbids
 * for ever.
 */
package myriad.engine.liveness;
