/**
 * Explains counterexamples in source syntax, for the Counter-Model view, the simulator and the
 * reports. Start from {@link Explanation}.
 */
package myriad.lang.ide.explain;
