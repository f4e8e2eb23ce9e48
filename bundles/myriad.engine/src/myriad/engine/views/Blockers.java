package myriad.engine.views;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Guesses which threads are worth keeping in contexts. A wrong guess costs only precision. */
final class Blockers {
  private final CompiledSystem model;
  private final CaseEnumeration enumeration;

  private Blockers(CompiledSystem model, Extensions extensions) {
    this.model = model;
    this.enumeration = new CaseEnumeration(model.frame(true), extensions);
  }

  /**
   * For each statement or rule at which one thread can block another, the words of the blocking
   * threads.
   */
  static Collection<Set<Long>> among(CompiledSystem model, Extensions extensions) {
    Blockers blockers = new Blockers(model, extensions);
    Map<Integer, Set<Long>> found = new TreeMap<>();
    for (View view : extensions.views().all()) {
      PartialState pair = view.partial();
      for (int mover = 0; pair.size() == 2 && mover < 2; mover++) {
        Set<Integer> held = blockers.enabled(pair.only(new int[] {mover}), 0);
        held.removeAll(blockers.enabled(pair, mover));
        for (int place : held) {
          found
              .computeIfAbsent(place, none -> new HashSet<>())
              .add(model.contextThreads().word(pair.word(1 - mover)));
        }
      }
    }
    return new LinkedHashSet<>(found.values());
  }

  /** The source offsets of the steps that a member could take if there were no other threads. */
  private Set<Integer> enabled(PartialState partial, int mover) {
    Set<Integer> places = new HashSet<>();
    for (CompiledSystem.Transition transition : model.transitions(partial.word(mover))) {
      if (enumeration.first(new Attempt(transition.move(), partial, mover)).isPresent()) {
        places.add(transition.step().span().offset());
      }
    }
    return places;
  }
}
