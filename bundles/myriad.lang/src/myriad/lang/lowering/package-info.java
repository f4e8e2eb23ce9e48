/** Checks the sorts and rules of a parsed run, and turns it into the engine's input. */
package myriad.lang.lowering;
