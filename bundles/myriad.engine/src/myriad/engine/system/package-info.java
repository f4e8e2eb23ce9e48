/**
 * Parametrized transition systems: the one definition of what each statement does, which every
 * method reads. Start from {@link TransitionSystem}. Its transitions are {@link Step}s, each a
 * guarded command made of {@link Action}s.
 */
package myriad.engine.system;
