/**
 * Draws the states of a counterexample: heaps, threads and variables. Start from {@link
 * Storyboard}.
 */
package myriad.diagram.state;
