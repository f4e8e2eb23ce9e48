/**
 * Trace abstraction with alternating automata, for a fixed set of threads and without given
 * invariants, after Narayan, Sharma, Guha and Arun-Kumar, "From Traces To Proofs". Start from
 * {@link myriad.engine.traces.TraceMethod}; {@code TraceRefinement} is the refinement loop.
 *
 * <p>A <em>partition</em> is the set of interleavings that one trace's weakest preconditions prove
 * safe. A state of the automaton is a cube to be excluded, and its negation is a <em>fact</em>.
 */
package myriad.engine.traces;
