/**
 * And-inverter graphs, and incremental SAT solving on them for the invariant learner. Start from
 * {@link myriad.smt.sat.Circuit}, then {@link myriad.smt.sat.SatSolver}.
 */
package myriad.smt.sat;
