/** Reads protocols in Cubicle's {@code .cub} format. */
package myriad.lang.cub;
