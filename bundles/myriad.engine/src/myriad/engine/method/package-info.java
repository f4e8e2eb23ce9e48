/**
 * The portfolio of methods that follow induction. Start from {@link Decider}, which each safety
 * method implements. {@link Scheduler} runs them in parallel.
 */
package myriad.engine.method;
