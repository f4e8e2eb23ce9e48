package myriad.engine.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Sampled states, indexed by the locations of zero, one and two of their threads. */
final class SampleIndex {
  /** For each list of locations. More would refute few more candidates. */
  private static final int MOST_KEPT = 400;

  /** A reservoir sample of the states with threads at some locations. */
  private static final class Reservoir {
    private final List<Sample> kept = new ArrayList<>();
    private int seen;
  }

  private record Sample(State state, List<Value.Tid> threads) {
    boolean satisfies(Term formula) {
      Map<Variable, Value> roles = new HashMap<>();
      for (int role = 0; role < threads.size(); role++) {
        roles.put(Roles.ALL.get(role), threads.get(role));
      }
      return new Evaluator(state, roles).holds(formula);
    }
  }

  private final Map<List<Integer>, Reservoir> reservoirs = new HashMap<>();
  private final Map<Integer, List<List<Integer>>> castsByCount = new HashMap<>();
  private final Random random = new Random(0);

  /** Adds a state for each tuple of up to two of these threads, and returns their locations. */
  Set<List<Integer>> add(State state, List<Value.Tid> threads) {
    Set<List<Integer>> places = new HashSet<>();
    List<Integer> locations = threads.stream().map(state::location).toList();
    for (List<Integer> cast : castsByCount.computeIfAbsent(threads.size(), SampleIndex::casts)) {
      List<Integer> place = Roles.pick(locations, cast);
      places.add(place);
      Reservoir reservoir = reservoirs.computeIfAbsent(place, key -> new Reservoir());
      int slot = random.nextInt(++reservoir.seen);
      if (slot < MOST_KEPT) {
        // The order is random too, so that a false candidate meets its refutation early.
        reservoir.kept.add(slot, new Sample(state, Roles.pick(threads, cast)));
        reservoir
            .kept
            .subList(Math.min(MOST_KEPT, reservoir.kept.size()), reservoir.kept.size())
            .clear();
      }
    }
    return places;
  }

  private static List<List<Integer>> casts(int threads) {
    return IntStream.rangeClosed(0, 2)
        .boxed()
        .flatMap(roles -> Roles.casts(roles, threads).stream())
        .toList();
  }

  /** How often threads were seen at these locations. */
  int seen(List<Integer> locations) {
    Reservoir reservoir = reservoirs.get(locations);
    return reservoir == null ? 0 : reservoir.seen;
  }

  /** Whether a fact without data variables holds in all the states that it is about. */
  boolean satisfy(Fact fact) {
    Reservoir reservoir = reservoirs.get(fact.locations());
    for (Sample sample : reservoir == null ? List.<Sample>of() : reservoir.kept) {
      if (!sample.satisfies(fact.body().formula())) {
        return false;
      }
    }
    return true;
  }
}
