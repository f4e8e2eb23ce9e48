package myriad.engine.liveness.automata;

import java.util.BitSet;

/**
 * An edge between numbered nodes, with its acceptance marks. A fair path meets each generalised
 * Büchi condition infinitely often. For each Streett pair, if it takes bad links infinitely often,
 * it also takes good ones infinitely often.
 *
 * @param label what the link stands for
 * @param owed the Büchi conditions that it does not meet, such as weak fairness to an enabled
 *     thread that does not move
 * @param bad the Streett pairs for which it is bad
 * @param good those for which it is good
 */
public record Link<T>(int source, int target, T label, BitSet owed, BitSet bad, BitSet good) {}
