/**
 * Proofs of progress for any number of threads. Each guesses an argument on sample runs, and states
 * it as ghost code and goals for inference and induction. Lock-freedom follows Gotsman, Cook,
 * Parkinson and Vafeiadis, "Proving That Non-Blocking Algorithms Don't Block" (2009).
 */
package myriad.engine.progress;
