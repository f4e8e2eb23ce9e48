/** Steps and initial states as formulas, and the small concrete states that satisfy them. */
package myriad.engine.symbolic;
