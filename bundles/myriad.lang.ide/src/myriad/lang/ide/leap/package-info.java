/**
 * Imports LEAP examples: finds the runs in a folder, and writes a {@code .myr} file that includes
 * the files of each. Start from {@link LeapImport}.
 */
package myriad.lang.ide.leap;
