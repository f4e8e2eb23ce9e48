/** Linearizability: the exact check of histories, and the rule that proves it. */
package myriad.engine.objects;
