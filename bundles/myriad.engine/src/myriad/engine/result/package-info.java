/**
 * The output of a verification run. Start from {@link Report}, which has a {@link Result} for each
 * property. The evidence is a {@link Failure} for a counterexample, and a {@link Detail} or a
 * {@link Derivation} for a proof.
 */
package myriad.engine.result;
