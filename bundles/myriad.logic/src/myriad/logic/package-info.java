/**
 * The many-sorted first-order logic that all methods share: sorts, immutable terms, finite states,
 * and a reference evaluator that defines the semantics. Start from {@link myriad.logic.Term} and
 * {@link myriad.logic.Op}, then {@link myriad.logic.Evaluator}. The tid {@code #} means "no
 * thread".
 */
package myriad.logic;
