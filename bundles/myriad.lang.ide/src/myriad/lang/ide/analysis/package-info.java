/**
 * Semantic analysis for editors: finds the runs that a file belongs to, and indexes their names and
 * sorts. Start from {@link Snapshot}, which gives a {@link RunIndex} for each run.
 */
package myriad.lang.ide.analysis;
