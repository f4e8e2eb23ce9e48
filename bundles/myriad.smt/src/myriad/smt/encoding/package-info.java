/**
 * Encodes terms and states as first-order formulas for the SMT solver. Every encoding is exact: in
 * each finite state it has the value that the evaluator gives. Start from {@link
 * myriad.smt.encoding.SymbolicState}. {@code Links} and {@code ArbitraryLinks} are the theory of
 * heap reachability.
 */
package myriad.smt.encoding;
