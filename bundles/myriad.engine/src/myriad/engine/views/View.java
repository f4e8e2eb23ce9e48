package myriad.engine.views;

import java.util.HashSet;
import java.util.Set;

/**
 * A view: the projection of a state onto a few threads, perhaps with contexts.
 *
 * @param partial with its members in the order of its key
 * @param contexts wherever the partial state occurs, so does one of these context threads; empty if
 *     none has to
 */
record View(PartialState partial, Set<ContextThread> contexts) {
  /** Whether it can occur without any particular outside thread. */
  boolean isFree() {
    return contexts.isEmpty();
  }

  /** Whether it subsumes another view of the same partial state. */
  boolean covers(View other) {
    return isFree() || !other.isFree() && contexts.containsAll(other.contexts);
  }

  /** The join of two views of the same partial state. */
  View or(View other) {
    Set<ContextThread> either = new HashSet<>(contexts);
    either.addAll(other.contexts);
    return new View(partial, isFree() || other.isFree() ? Set.of() : either);
  }
}
