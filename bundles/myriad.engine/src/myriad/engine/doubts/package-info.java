/**
 * Vacuity detection and other sanity checks: warnings that a proof may say less than it seems to.
 * Each is certain, some may be missed, and none changes a status. Start from {@link Doubts}.
 */
package myriad.engine.doubts;
