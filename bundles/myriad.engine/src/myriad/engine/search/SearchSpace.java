package myriad.engine.search;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.Footprint;
import myriad.engine.executor.Machine;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.task.Cancellation;
import myriad.logic.State;
import myriad.logic.Value;

/**
 * A finite instance with the static analyses for its reductions. Strategies only read it, so they
 * can run in parallel.
 */
record SearchSpace(
    FiniteInstance instance,
    Relevance relevance,
    Attempts attempts,
    Map<Step, Impact> impacts,
    Cancellation stop) {

  SearchSpace(FiniteInstance instance, Cancellation stop) {
    this(instance, new Relevance(instance), new Attempts(instance), Impact.ofSteps(instance), stop);
  }

  Impact impactOf(Schedule.Attempt attempt) {
    return impacts.get(attempt.step());
  }

  /** A machine for the instance, with some of the reductions that its steps allow. */
  Machine machine(Predicate<Step> keepsTurn, Predicate<Step> goesFirst, boolean renamesThreads) {
    return new Machine(
        instance.system(),
        instance.threads(),
        relevance.reductions(keepsTurn, goesFirst, renamesThreads && hasLikeThreads()),
        instance.numerals());
  }

  /** Named threads are symmetric only if they start alike, and nothing reads their names. */
  private boolean hasLikeThreads() {
    List<ThreadSetup.Named> named = instance.system().threadSetup().named();
    Set<Integer> starts = new HashSet<>();
    return named.isEmpty()
        || named.stream()
            .anyMatch(it -> !relevance.matters(it.variable()) && !starts.add(it.start()));
  }

  /** The places of the private steps among those of the system. */
  BitSet privateSteps() {
    List<Step> steps = instance.system().steps();
    BitSet places = new BitSet();
    for (int place = 0; place < steps.size(); place++) {
      places.set(place, impacts.get(steps.get(place)).isPrivate());
    }
    return places;
  }

  /** Whether a step has led to a state that is not worth following. */
  static boolean overflows(Impact impact, State after) {
    return impact.multiplies()
        && Stream.concat(Stream.of(after.globals()), after.locals().stream())
            .flatMap(values -> values.values().stream())
            .anyMatch(
                it ->
                    it instanceof Value.Int number
                        && number.value().bitLength() > Machine.MOST_BITS);
  }

  /**
   * The steps that write nothing which another thread or a claim could see, and that form no loop.
   */
  Set<Step> readingSteps() {
    Set<Step> reading = Collections.newSetFromMap(new IdentityHashMap<>());
    reading.addAll(
        Impact.withoutLoops(
            instance.system().steps().stream()
                .filter(
                    it ->
                        impacts.get(it).affectedClaims().isEmpty()
                            && !it.waits()
                            && Footprint.writesOf(it.actions()).isLocal())
                .toList()));
    return reading;
  }
}
