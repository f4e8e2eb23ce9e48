/** Boolean circuits, and an incremental SAT solver for them. */
package myriad.smt.sat;
