/**
 * Renders proof graphs and verification diagrams. Start from {@link Scene}, which says what is
 * drawn. A {@link Layout} says where, and a {@link Drawing} joins the two.
 */
package myriad.diagram.proof;
