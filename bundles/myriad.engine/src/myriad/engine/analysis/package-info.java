/**
 * Static analyses that several methods share, none of which needs a solver: read and write sets
 * ({@link Footprint}, the place to start), live variables ({@link LiveLocals}), the control-flow
 * graph ({@link ControlGraph}) and linear forms ({@link Linear}).
 */
package myriad.engine.analysis;
