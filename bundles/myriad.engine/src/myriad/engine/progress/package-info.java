/**
 * Proofs of deadlock-freedom, lock-freedom, wait-freedom and response properties, for any number of
 * threads. Each guesses a lock order or ranking functions on sample runs, and reduces the claim to
 * safety: ghost code and assertions for inference and induction. Start from {@link
 * myriad.engine.progress.DeadlockProof}, {@link myriad.engine.progress.Termination} or {@link
 * myriad.engine.progress.Overtaking}. Lock-freedom follows Gotsman, Cook, Parkinson and Vafeiadis,
 * "Proving That Non-Blocking Algorithms Don't Block" (2009).
 */
package myriad.engine.progress;
