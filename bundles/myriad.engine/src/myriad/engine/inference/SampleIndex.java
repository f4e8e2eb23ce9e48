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
  private static final class Shelf {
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

  private final Map<List<Integer>, Shelf> shelves = new HashMap<>();
  private final Map<Integer, List<List<Integer>>> castsByCount = new HashMap<>();
  private final Random random = new Random(0);

  /** Adds a state for each tuple of up to two of these threads, and returns their locations. */
  Set<List<Integer>> add(State state, List<Value.Tid> threads) {
    Set<List<Integer>> places = new HashSet<>();
    List<Integer> locations = threads.stream().map(state::location).toList();
    for (List<Integer> cast : castsByCount.computeIfAbsent(threads.size(), SampleIndex::casts)) {
      List<Integer> place = Roles.pick(locations, cast);
      places.add(place);
      Shelf shelf = shelves.computeIfAbsent(place, key -> new Shelf());
      int slot = random.nextInt(++shelf.seen);
      if (slot < MOST_KEPT) {
        // The order is random too, so that a false candidate meets its refutation early.
        shelf.kept.add(slot, new Sample(state, Roles.pick(threads, cast)));
        shelf.kept.subList(Math.min(MOST_KEPT, shelf.kept.size()), shelf.kept.size()).clear();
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
    Shelf shelf = shelves.get(locations);
    return shelf == null ? 0 : shelf.seen;
  }

  /** Whether a fact without data variables holds in all the states that it is about. */
  boolean satisfy(Fact fact) {
    Shelf shelf = shelves.get(fact.locations());
    for (Sample sample : shelf == null ? List.<Sample>of() : shelf.kept) {
      if (!sample.satisfies(fact.body().formula())) {
        return false;
      }
    }
    return true;
  }
}
