/**
 * Encodes terms and states as first-order formulas. Every encoding is exact: in each finite state
 * it has the value that the evaluator gives.
 */
package myriad.smt.encoding;
