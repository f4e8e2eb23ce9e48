/** Automatic layout of directed graphs by ELK's layered algorithm. Start from {@link Graph}. */
package myriad.diagram.graph;
