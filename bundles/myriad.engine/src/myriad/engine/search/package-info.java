/**
 * A bounded search for runs that break a claim. What it finds is replayed and so is real. That it
 * finds nothing proves nothing.
 */
package myriad.engine.search;
