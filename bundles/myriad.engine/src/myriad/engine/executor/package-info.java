/**
 * The compiled executor. It turns steps and claims into closures over states that are vectors of
 * integers, reduces those states by symmetry and liveness, and stores them packed. The interpreter
 * is its oracle, and replays every run that it finds.
 */
package myriad.engine.executor;
