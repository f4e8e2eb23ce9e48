/**
 * Invariant inference: finds the auxiliary invariants that make the goals inductive. Start from
 * {@link myriad.engine.inference.Inference}, which races the learner of {@code learning} against
 * {@link myriad.engine.inference.Houdini}. Houdini selects among candidates that come from
 * templates, abstract interpretation and weakest preconditions, and that hold on random runs.
 *
 * <p>A <em>fact</em> is a formula, its <em>body</em>, that holds whenever some distinct threads are
 * at given locations. The thread parameters of a body are its <em>roles</em>. Nothing here is
 * trusted: induction proves the result like any other invariant.
 */
package myriad.engine.inference;
