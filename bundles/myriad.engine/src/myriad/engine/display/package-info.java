/** States and steps in source names, for any client to lay out. {@link Evidence} is the way in. */
package myriad.engine.display;
