/**
 * Parsing from text to the EMF model: token disambiguation, the generated parser, syntax error
 * messages and error recovery. Start from {@link Parser}.
 */
package myriad.lang.syntax;
