/**
 * The input of a verification run. Start from {@link Task}: a transition system with its
 * invariants, temporal properties and sequential specification. {@link Options} has the resources.
 */
package myriad.engine.task;
