package myriad.engine.traces;

import java.util.List;

/**
 * An error trace: a path of the interleaving graph from the start, and an error condition at its
 * end. It may be infeasible.
 */
record Interleaving(List<Letter> letters, ErrorCondition goal) {

  int length() {
    return letters.size();
  }
}
