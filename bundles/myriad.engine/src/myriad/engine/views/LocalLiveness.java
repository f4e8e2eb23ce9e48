package myriad.engine.views;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.analysis.LiveLocals;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Which locals can still be read at each location. The others are cleared, which merges views. */
final class LocalLiveness {
  private final BitField location;
  private final List<Set<Variable>> live = new ArrayList<>();
  private final Set<Variable> renewed;
  private final long[] deadBits;
  private final int[] deadTies;

  LocalLiveness(TransitionSystem system, StateLayout layout, List<Term> claims) {
    location = layout.place(Variable.LOCATION);
    Set<Variable> always = new HashSet<>(Processes.links(layout.topology()));
    always.addAll(List.of(Variable.LOCATION, Processes.SCANNED));
    claims.forEach(claim -> always.addAll(Terms.variables(claim)));
    LiveLocals ofSteps = new LiveLocals(system, List.of());
    for (int at = 0; at <= location.high(); at++) {
      live.add(new HashSet<>(always));
      live.get(at).addAll(ofSteps.at(at));
    }
    renewed = renewed(system, layout);
    live.get(Processes.ABSENT).removeAll(renewed);
    deadBits = new long[live.size()];
    deadTies = new int[live.size()];
    for (BitField place : layout.places()) {
      for (int at = 0; !place.isGlobal() && at < live.size(); at++) {
        deadBits[at] |= isLive(place.variable(), at) ? 0 : place.mask();
        deadTies[at] |= isLive(place.variable(), at) ? 0 : (int) place.tie();
      }
    }
  }

  /**
   * The locals that cannot be read of an absent thread, since each creation writes them first.
   * Quantifiers skip such a thread, but a pointer or a cursor could still lead to it.
   */
  private static Set<Variable> renewed(TransitionSystem system, StateLayout layout) {
    if (!layout.pointers().isEmpty() || layout.has(Processes.SCANNED)) {
      return Set.of();
    }
    Set<Variable> renewed = new HashSet<>(system.locals());
    renewed.remove(Variable.LOCATION);
    for (Step step : system.steps()) {
      step.children().forEach(child -> renewed.retainAll(LiveLocals.writtenFirst(step, child)));
    }
    return renewed;
  }

  /** Whether not even the initial condition can read a local of a thread at this location. */
  boolean isUnseen(Variable local, int at) {
    return at == Processes.ABSENT && renewed.contains(local);
  }

  boolean isLive(Variable local, int at) {
    return live.get(at).contains(local);
  }

  /** Clears the dead locals of a member. */
  void clear(PartialState partial, int member) {
    int at = (int) location.code(partial.word(member));
    partial.setWord(member, partial.word(member) & ~deadBits[at]);
    partial.untie(member, deadTies[at]);
  }
}
