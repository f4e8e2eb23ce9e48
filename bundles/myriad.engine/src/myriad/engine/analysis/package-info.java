/** What several methods need to know of terms and steps, worked out without a solver. */
package myriad.engine.analysis;
