/**
 * The front end, which turns source files into tasks for the engine. Start from {@link Frontend},
 * which loads a {@link Request} as {@link Run}s.
 */
package myriad.lang;
