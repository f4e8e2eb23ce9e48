package myriad.engine.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The hypotheses available to a proof: the <em>stated</em> facts, which are goals or already
 * proved, and the candidates.
 */
final class Pool {
  private final Optional<Candidates> candidates;
  private final Map<List<Integer>, Set<Body>> stated = new HashMap<>();
  private final List<Set<Body>> usedByRoles =
      Stream.<Set<Body>>generate(LinkedHashSet::new).limit(Roles.ALL.size() + 1L).toList();

  Pool(Set<Fact> facts, Optional<Candidates> candidates) {
    this.candidates = candidates;
    facts.forEach(this::state);
  }

  /** Lets proofs assume a fact, whatever counter-models say of it. */
  void state(Fact fact) {
    stated.computeIfAbsent(fact.locations(), key -> new LinkedHashSet<>()).add(fact.body());
  }

  void withdraw(Fact fact) {
    stated.getOrDefault(fact.locations(), new HashSet<>()).remove(fact.body());
  }

  /** Notes that a proof has used a candidate, whose body others should then prefer. */
  void use(Fact fact) {
    if (!isStated(fact)) {
      usedByRoles.get(fact.locations().size()).add(fact.body());
    }
  }

  boolean isStated(Fact fact) {
    return stated.getOrDefault(fact.locations(), Set.of()).contains(fact.body());
  }

  boolean has(Fact fact) {
    return isStated(fact)
        || fact.locations().size() <= 2
            && fact.body().isClosed()
            && candidates.filter(it -> it.allows(fact)).isPresent();
  }

  /** The preferred hypotheses at some locations: stated facts, and bodies that other proofs use. */
  List<FactInstance> familiar(List<Integer> locations) {
    return instances(
        Roles.first(usedByRoles.size()),
        locations,
        place ->
            Stream.concat(
                    stated.getOrDefault(place, Set.of()).stream(),
                    usedByRoles.get(place.size()).stream().filter(it -> has(new Fact(place, it))))
                .toList());
  }

  List<FactInstance> of(Candidates.Kind kind, List<Integer> locations) {
    return instances(
        kind.roles(),
        locations,
        place -> candidates.map(it -> it.of(kind, place)).orElse(List.of()));
  }

  private static List<FactInstance> instances(
      List<Integer> roles, List<Integer> locations, Function<List<Integer>, List<Body>> bodies) {
    List<FactInstance> instances = new ArrayList<>();
    for (int count : roles) {
      for (List<Integer> cast : Roles.casts(count, locations.size())) {
        for (Body body : bodies.apply(Roles.pick(locations, cast))) {
          instances.add(new FactInstance(body, cast));
        }
      }
    }
    return instances;
  }
}
