/** Programs with names resolved and sorts checked, and their compilation to transition systems. */
package myriad.engine.program;
