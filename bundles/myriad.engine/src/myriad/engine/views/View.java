package myriad.engine.views;

import java.util.HashSet;
import java.util.Set;

/**
 * What some threads can look like together.
 *
 * @param scene with its members in the order of its key
 * @param contexts wherever the scene occurs, so does one of these ghosts; empty if none has to
 */
record View(PartialState scene, Set<ContextThread> contexts) {
  /** Whether it can occur without any particular outsider. */
  boolean isFree() {
    return contexts.isEmpty();
  }

  /** Whether it stands for all that a view of the same scene does. */
  boolean covers(View other) {
    return isFree() || !other.isFree() && contexts.containsAll(other.contexts);
  }

  /** The view that stands for both of two with the same scene. */
  View or(View other) {
    Set<ContextThread> either = new HashSet<>(contexts);
    either.addAll(other.contexts);
    return new View(scene, isFree() || other.isFree() ? Set.of() : either);
  }
}
