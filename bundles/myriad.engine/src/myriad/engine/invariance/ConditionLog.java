package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.task.Threads;

/**
 * The latest finding and the solver's time for each claim at each transition. It is thread-safe.
 */
final class ConditionLog {
  private record Part(Threads threads, int claim) {}

  private record Place(int claim, int statement) {}

  private final Map<Part, Map<Transition, Round.Condition>> latest = new HashMap<>();
  private final Map<Place, Long> nanos = new HashMap<>();

  synchronized void note(Threads threads, Collection<Round.Condition> conditions) {
    for (Round.Condition condition : conditions) {
      latest
          .computeIfAbsent(new Part(threads, condition.claim()), key -> new IdentityHashMap<>())
          .put(condition.transition(), condition);
    }
  }

  synchronized void spent(Claim claim, Transition transition, long time) {
    nanos.merge(new Place(claim.number(), transition.statement()), time, Long::sum);
  }

  synchronized List<Round.Condition> of(Threads threads, Claim claim) {
    return new ArrayList<>(
        latest.getOrDefault(new Part(threads, claim.number()), Map.of()).values());
  }

  synchronized long nanos(Claim claim, int statement) {
    return nanos.getOrDefault(new Place(claim.number(), statement), 0L);
  }
}
