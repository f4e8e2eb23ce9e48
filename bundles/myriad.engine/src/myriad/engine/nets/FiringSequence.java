package myriad.engine.nets;

import java.util.List;

/** Rules to be taken one after the other, from an initial marking. */
record FiringSequence(Marking start, List<FiringRule> rules) {}
