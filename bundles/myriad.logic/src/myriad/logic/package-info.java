/** Sorts, immutable terms, finite states and the evaluator that gives terms their meaning. */
package myriad.logic;
