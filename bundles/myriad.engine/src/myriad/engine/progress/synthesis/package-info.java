/**
 * Synthesises parametrized verification diagrams for response properties, by the method of helpful
 * threads. A ghost queue determines the helpful thread, sample runs give the nodes and their order,
 * and {@code liveness} checks the result like any other diagram. Start from {@link
 * myriad.engine.progress.synthesis.Synthesis}.
 */
package myriad.engine.progress.synthesis;
