/**
 * A toolkit-independent model of vector graphics. Start from {@link Picture}, a list of {@link
 * Shape}s that a {@link Palette} colours and {@link Svg} exports.
 */
package myriad.diagram.picture;
