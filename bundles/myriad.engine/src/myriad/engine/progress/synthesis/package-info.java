/**
 * Synthesises parametrized verification diagrams. A ghost queue names the helpful thread, sample
 * runs give the nodes and their order, and the five conditions decide.
 */
package myriad.engine.progress.synthesis;
