/**
 * The semantic EMF model that Sirius edits, and its synchronisation with the source text. Start
 * from {@link DrawnFile}.
 */
package myriad.sirius.model;
