/**
 * The intermediate representation between Myriad's logic and Z3: hash-consed first-order formulas
 * in negation normal form, simplified as they are built. Start from {@link
 * myriad.smt.formula.Exprs}, the factory of {@link myriad.smt.formula.Expr}s.
 */
package myriad.smt.formula;
