/**
 * Verification on save. The builder reports changed files, a child JVM verifies the runs that they
 * affect, and markers show what is not proved. Editors and views start from {@link Proofs} and
 * {@link Sources}.
 */
package myriad.ui.builder;
