/**
 * Parallel solver work within a time budget. Start from {@link Workers}, which gives each worker
 * its own {@link SolverContext} and stops them when the {@link Budget} is spent.
 */
package myriad.engine.work;
