/**
 * Semantic checks, and lowering of the EMF model to the engine's task. Start from {@link Lowering},
 * then {@code Programs}, {@code Statements} and {@code Expressions}.
 */
package myriad.lang.lowering;
