/** The front end for Petri nets in MIST's {@code .spec} format. Start from {@link SpecReader}. */
package myriad.lang.spec;
