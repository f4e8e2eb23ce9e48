/**
 * Programs with names resolved and sorts checked ({@link Program}), and their compilation to
 * transition systems. Start from {@link Compiler}. {@link StatementCompiler} makes the steps of a
 * statement, and {@link CommandCompiler} their actions.
 */
package myriad.engine.program;
