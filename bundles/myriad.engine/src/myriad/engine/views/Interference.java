package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The steps by which the threads of some views can change the globals or other threads. Threads
 * that differ only in what a step does not read do the same to others, and are kept as one.
 */
final class Interference {
  /**
   * An interfering move, and the words of the threads that may make it.
   *
   * @param likeness the part of those words that the move reads, which they all share
   */
  record InterferingMove(Move move, long likeness, List<Long> words) {}

  private record Group(CompiledSystem.Transition transition, long likeness) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Group it && transition == it.transition && likeness == it.likeness;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(likeness * Key.MIXER) + System.identityHashCode(transition);
    }
  }

  private final CompiledSystem model;
  private final Map<Long, Set<Long>> noted = new HashMap<>();
  private final Map<Long, Map<Group, InterferingMove>> byGlobals = new HashMap<>();

  Interference(CompiledSystem model) {
    this.model = model;
  }

  /** Adds those of the members of a view. */
  void note(PartialState view) {
    Set<Long> words = noted.computeIfAbsent(view.globals(), none -> new HashSet<>());
    for (int member = 0; member < view.size(); member++) {
      if (words.add(view.word(member))) {
        add(view.globals(), view.word(member));
      }
    }
  }

  Collection<InterferingMove> beside(long globals) {
    return byGlobals.getOrDefault(globals, Map.of()).values();
  }

  private void add(long globals, long word) {
    for (CompiledSystem.Transition transition : model.possible(globals, word)) {
      if (transition.reach() == CompiledSystem.Reach.OTHERS) {
        byGlobals
            .computeIfAbsent(globals, none -> new LinkedHashMap<>())
            .computeIfAbsent(
                new Group(transition, word & transition.read()),
                group ->
                    new InterferingMove(transition.move(), group.likeness(), new ArrayList<>()))
            .words()
            .add(word);
      }
    }
  }
}
