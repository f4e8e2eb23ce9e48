/** The front end for protocols in Cubicle's {@code .cub} format. Start from {@link CubReader}. */
package myriad.lang.cub;
