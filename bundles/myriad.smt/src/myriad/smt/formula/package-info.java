/** First-order formulas between Myriad's logic and the solver, shared and simplified as built. */
package myriad.smt.formula;
