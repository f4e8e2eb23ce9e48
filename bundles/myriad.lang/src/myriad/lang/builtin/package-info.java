/** The names that every program has: sorts, constants, operators and fields. */
package myriad.lang.builtin;
