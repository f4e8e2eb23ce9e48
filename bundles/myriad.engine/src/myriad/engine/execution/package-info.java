/**
 * The reference semantics: runs the steps of a transition system on concrete states. Start from
 * {@link Interpreter}, which replays every counterexample before it is reported.
 */
package myriad.engine.execution;
