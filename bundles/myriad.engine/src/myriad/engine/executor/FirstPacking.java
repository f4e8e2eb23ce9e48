package myriad.engine.executor;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Variable;

/** Guesses how many bits each slot needs, since packing many states again is expensive. */
final class FirstPacking {
  private static final int USUAL_NUMBER = 15;
  private static final int USUAL_COMPOUND = 4095;

  private FirstPacking() {}

  static Packing of(TransitionSystem system, Slots slots, boolean renamesThreads) {
    List<ThreadSetup.Named> named = renamesThreads ? List.of() : system.threadSetup().named();
    int[] highs = new int[slots.width()];
    int[] twins = IntStream.range(0, highs.length).toArray();
    highs[Slots.MOVER] = slots.threads();
    Set<Variable> assigned = system.assigned();
    for (int thread = 0; thread <= slots.threads(); thread++) {
      Set<Variable> changing =
          thread == 0 || named.isEmpty()
              ? assigned
              : assignedFrom(named.get(thread - 1).start(), system);
      for (int slot = thread == 0 ? Slots.HEADER : slots.start(thread);
          slot < slots.start(thread + 1);
          slot++) {
        Variable variable = slots.variable(slot);
        highs[slot] = changing.contains(variable) ? expected(variable, system, slots.threads()) : 0;
        twins[slot] =
            thread > 0 && named.isEmpty() ? slots.start(1) + slots.offset(variable) : slot;
      }
    }
    return Packing.expecting(highs, twins);
  }

  /** What a thread can assign that starts at a statement. */
  private static Set<Variable> assignedFrom(int start, TransitionSystem system) {
    Set<Variable> assigned = new HashSet<>(Set.of(Variable.LOCATION));
    BitSet reached = new BitSet();
    reached.set(start);
    for (int known = 0; known < reached.cardinality(); ) {
      known = reached.cardinality();
      for (Step step : system.steps()) {
        if (reached.get(step.statement())) {
          reached.set(step.target());
          step.actions().forEach(action -> assigned.addAll(action.written()));
        }
      }
    }
    return assigned;
  }

  private static int expected(Variable variable, TransitionSystem system, int threads) {
    if (Domains.isControl(variable)) {
      return system.stopLocation();
    }
    return switch (variable.sort().kind()) {
      case BOOL, MARK -> 1;
      case TID -> threads;
      case INT ->
          variable
              .range()
              .filter(it -> it.isSmall() && it.low() == 0)
              .map(it -> (int) it.high())
              .orElse(USUAL_NUMBER);
      case ELEM, ABSTRACT, ADDR, REFERENCE -> USUAL_NUMBER;
      case PATH, MEM, TUPLE, SET, MAP, SEQUENCE -> USUAL_COMPOUND;
    };
  }
}
