/** Z3: a prover, whose only answer is a proof, and an exact search for small models. */
package myriad.smt.solver;
