/** Transition systems: the one definition of what each statement does. */
package myriad.engine.system;
