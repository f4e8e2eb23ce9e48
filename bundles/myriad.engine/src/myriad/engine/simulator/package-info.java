/**
 * The interactive simulator, which runs a program step by step as a user directs. Start from {@link
 * Execution}. {@link StartFinder} supplies initial states.
 */
package myriad.engine.simulator;
