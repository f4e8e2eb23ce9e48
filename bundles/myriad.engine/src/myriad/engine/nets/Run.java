package myriad.engine.nets;

import java.util.List;

/** Rules to be taken one after the other, from an initial marking. */
record Run(Marking start, List<Rule> rules) {}
