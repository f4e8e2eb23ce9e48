/** Draws the automata of proofs from traces. Start from {@link AutomatonPicture}. */
package myriad.diagram.automaton;
