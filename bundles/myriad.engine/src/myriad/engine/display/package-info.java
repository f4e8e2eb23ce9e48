/**
 * Presents counterexamples in source names, as data that any client can lay out: states, steps,
 * heaps and histories. Start from {@link Evidence}.
 */
package myriad.engine.display;
