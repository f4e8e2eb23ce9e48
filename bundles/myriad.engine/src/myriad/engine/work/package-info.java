/** Spreads solver work over cores, within a budget. */
package myriad.engine.work;
