/**
 * Numeric invariants by thread-modular abstract interpretation, over intervals and octagons. The
 * method is self-reflection (Sánchez, Sankaranarayanan, Sánchez and Chang, SAS 2012). Start from
 * {@link myriad.engine.inference.numeric.NumericFacts}, which runs {@link
 * myriad.engine.inference.numeric.Reflection}.
 */
package myriad.engine.inference.numeric;
