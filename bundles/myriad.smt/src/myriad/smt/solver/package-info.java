/**
 * The interface to Z3. Start from {@link myriad.smt.solver.Prover}, which proves verification
 * conditions with quantified axioms and trusts only "unsat", and {@link
 * myriad.smt.solver.ModelFinder}, which finds counter-models by grounding formulas over small
 * finite domains.
 */
package myriad.smt.solver;
