package myriad.engine.views;

/** A compiled term. Its result is one of {@link ValueCodes}, and a formula is never undefined. */
interface CompiledTerm {
  long in(MoveFrame frame);
}
