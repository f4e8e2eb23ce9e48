/**
 * The verification service that every client shares. Start from {@link Verifier}. {@link
 * Verification} is one run of it, {@link MethodSequence} runs induction and then the other methods,
 * and {@link Watchdog} enforces the time budget.
 */
package myriad.engine;
