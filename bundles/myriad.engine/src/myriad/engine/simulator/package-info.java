/**
 * Runs a program step by step, as a user directs. {@link myriad.engine.simulator.Execution} is the
 * way in.
 */
package myriad.engine.simulator;
