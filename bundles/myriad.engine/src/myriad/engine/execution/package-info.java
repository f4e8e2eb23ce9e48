/** Runs the steps of a transition system on concrete states. */
package myriad.engine.execution;
