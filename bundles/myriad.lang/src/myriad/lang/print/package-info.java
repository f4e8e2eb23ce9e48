/**
 * Pretty-prints terms, inferred invariants and synthesised diagrams as source text. Start from
 * {@link TermPrinter}.
 */
package myriad.lang.print;
