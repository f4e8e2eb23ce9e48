/** The formatter, which changes only blanks and line breaks. Start from {@link Formatter}. */
package myriad.lang.ide.format;
