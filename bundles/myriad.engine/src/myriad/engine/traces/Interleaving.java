package myriad.engine.traces;

import java.util.List;

/** Steps from the start, in an order that control flow allows, and a goal where they end. */
record Interleaving(List<Letter> letters, ErrorCondition goal) {

  int length() {
    return letters.size();
  }
}
