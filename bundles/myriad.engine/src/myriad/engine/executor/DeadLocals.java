package myriad.engine.executor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Dead-variable reduction: resets the locals that nothing will read to their default values. */
final class DeadLocals {
  private final Slots slots;
  private final Codes codes;
  private final Reductions reductions;

  /** By location, the offset of the return site that decides what is live, or 0. */
  private final int[] sites;

  /** By location and call, pairs of the offset of a dead local and its code. */
  private final int[][][] resets;

  DeadLocals(TransitionSystem system, Slots slots, Codes codes, Reductions reductions) {
    this.slots = slots;
    this.codes = codes;
    this.reductions = reductions;
    this.sites = new int[system.stopLocation() + 1];
    this.resets = new int[sites.length][1][];
    for (ProcedureRange procedure : system.procedures()) {
      Variable site = TransitionSystem.returnSite(procedure.name());
      for (int at = procedure.first();
          at <= procedure.last() && slots.locals().contains(site);
          at++) {
        sites[at] = slots.offset(site);
      }
    }
  }

  void clear(int[] state, int thread) {
    int start = slots.start(thread);
    int location = state[start];
    int call = sites[location] == 0 ? 0 : state[start + sites[location]];
    if (call >= resets[location].length) {
      resets[location] = Arrays.copyOf(resets[location], call + 1);
    }
    if (resets[location][call] == null) {
      resets[location][call] = resetsOf(state, thread);
    }
    int[] pairs = resets[location][call];
    for (int i = 0; i < pairs.length; i += 2) {
      state[start + pairs[i]] = pairs[i + 1];
    }
  }

  private int[] resetsOf(int[] state, int thread) {
    State whole = slots.decode(state);
    List<Variable> live = reductions.live().apply(new Value.Tid(thread), whole);
    return slots.locals().stream()
        .skip(1)
        .filter(local -> !live.contains(local))
        .flatMapToInt(
            local ->
                IntStream.of(
                    slots.offset(local), codes.of(whole.universe().plainest(local.sort()))))
        .toArray();
  }

  void clearAll(int[] state) {
    for (int thread = 1; thread <= slots.threads(); thread++) {
      clear(state, thread);
    }
  }
}
