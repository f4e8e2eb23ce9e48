/** The front end: {@link myriad.lang.Frontend} turns source files into tasks for the engine. */
package myriad.lang;
