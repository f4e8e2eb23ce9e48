/**
 * The built-in sorts, constants, operators and fields. Start from {@link OperatorTable}, {@link
 * Sorts} and {@link Fields}.
 */
package myriad.lang.builtin;
