/**
 * The Java services that the viewpoint, {@code myriad.odesign}, calls. Start from {@link Editing},
 * {@link DiagramTools} and {@link GraphTools}.
 */
package myriad.sirius.tools;
