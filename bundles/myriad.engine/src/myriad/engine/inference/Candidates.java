package myriad.engine.inference;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;

/** Houdini's candidate invariants that are not yet refuted, generated lazily for each location. */
final class Candidates {
  /** The classes of candidates, simplest first. A proof uses the simplest that suffice. */
  enum Kind {
    /** A literal about the globals or one thread, which computes nothing. */
    PLAIN,
    /** Any literal about the globals or one thread. */
    SINGLE,
    /** A literal between two threads, or that they are never there together. */
    PAIR,
    /** A literal under a guard of its thread. */
    GUARDED_SINGLE,
    /** Any other clause about two threads. */
    GUARDED_PAIR;

    List<Integer> roles() {
      return this == PAIR || this == GUARDED_PAIR ? List.of(2) : List.of(0, 1);
    }
  }

  private static final int MOST_GUARDS = 12;

  private final Templates templates;
  private final SampleIndex reached;
  private final Function<List<Integer>, List<Term>> bounds;
  private final SampleIndex counterModels = new SampleIndex();
  private final Map<List<Integer>, Map<Body, Boolean>> verdicts = new HashMap<>();
  private final Map<List<Integer>, Map<Kind, List<Body>>> found = new HashMap<>();

  /**
   * Prepares the candidates.
   *
   * @param bounds gives further literals about threads at some locations
   */
  Candidates(Templates templates, SampleIndex reached, Function<List<Integer>, List<Term>> bounds) {
    this.templates = templates;
    this.reached = reached;
    this.bounds = bounds;
  }

  /** Whether a fact without data variables is still a candidate: live, not refuted, not dropped. */
  boolean allows(Fact fact) {
    return verdicts
        .computeIfAbsent(fact.locations(), key -> new HashMap<>())
        .computeIfAbsent(
            fact.body(),
            body ->
                templates.isLive(body, fact.locations())
                    && counterModels.satisfy(fact)
                    && mayHold(fact));
  }

  /** Whether a fact holds on the sampled states. One with data variables is not tested. */
  boolean mayHold(Fact fact) {
    return !fact.body().isClosed() || reached.satisfy(fact);
  }

  void drop(Fact fact) {

    verdicts.computeIfAbsent(fact.locations(), key -> new HashMap<>()).put(fact.body(), false);
    forget(fact.locations());
  }

  /** Drops the candidates that are false in the post-state of a counterexample to induction. */
  void dropFalseIn(State state, List<Value.Tid> threads) {
    for (List<Integer> locations : counterModels.add(state, threads)) {
      verdicts
          .getOrDefault(locations, new HashMap<>())
          .replaceAll((body, held) -> held && counterModels.satisfy(new Fact(locations, body)));
      forget(locations);
    }
  }

  /** What a dropped fact implied may be a candidate of its own now. */
  private void forget(List<Integer> locations) {
    found.keySet().removeIf(key -> key.containsAll(locations));
  }

  /** The candidates of a kind for threads at some locations, without what fewer threads imply. */
  List<Body> of(Kind kind, List<Integer> locations) {
    Map<Kind, List<Body>> here = found.computeIfAbsent(locations, key -> new EnumMap<>(Kind.class));
    if (!here.containsKey(kind)) {
      here.put(kind, find(kind, locations));
    }
    return here.get(kind);
  }

  private List<Body> find(Kind kind, List<Integer> locations) {
    Body never = new Body(Terms.FALSE);
    if (allows(new Fact(locations, never))) {
      return List.of(never);
    }
    if (reached.seen(locations) + counterModels.seen(locations) == 0) {
      return List.of();
    }
    Stream<Body> bodies =
        switch (kind) {
          case PLAIN -> templates.literals(locations).stream().filter(Templates::isPlain);
          case SINGLE, PAIR ->
              Stream.concat(
                  templates.literals(locations).stream(),
                  bounds.apply(locations).stream().map(Body::new));
          case GUARDED_SINGLE ->
              guarded(guards(locations), templates.literals(locations), locations);
          case GUARDED_PAIR -> clausesOfPair(locations);
        };
    Set<Body> all = new LinkedHashSet<>(bodies.filter(body -> isNew(body, locations)).toList());
    return all.stream()
        .filter(
            body ->
                CandidateFormulas.stronger(body.formula()).map(Body::new).noneMatch(all::contains))
        .toList();
  }

  private boolean isNew(Body body, List<Integer> locations) {
    return allows(new Fact(locations, body))
        && (locations.isEmpty() || !isAboutFewer(body, locations));
  }

  private boolean isAboutFewer(Body body, List<Integer> locations) {
    int last = locations.size() - 1;
    return !Terms.variables(body.formula()).contains(Roles.ALL.get(last))
        && allows(new Fact(locations.subList(0, last), body));
  }

  private Stream<Body> clausesOfPair(List<Integer> locations) {
    List<Body> mine = guardsOfFirst(locations);
    List<Body> yours =
        guardsOfFirst(List.of(locations.get(1), locations.get(0))).stream()
            .map(Body::swapped)
            .toList();
    List<Body> conditions = templates.conditions(locations);
    List<Body> alternatives =
        templates.alternatives(locations).stream().filter(it -> isTight(it, locations)).toList();
    List<Body> between =
        Stream.of(templates.literals(locations), conditions, alternatives)
            .flatMap(List::stream)
            .distinct()
            .toList();
    List<Body> ofOne = templates.literals(locations.subList(0, 1));
    Stream<Body> underBoth =
        mine.stream().flatMap(guard -> underBoth(guard, yours, between, locations));
    return Stream.of(
            alternatives.stream(),
            ofOne.stream(),
            conditions.stream(),
            guarded(mine, between, locations),
            guarded(yours, between, locations),
            guarded(yours, mine, locations),
            underBoth)
        .flatMap(bodies -> bodies);
  }

  private List<Body> guardsOfFirst(List<Integer> pair) {
    return Stream.concat(guards(pair.subList(0, 1)).stream(), guards(pair).stream()).toList();
  }

  private Stream<Body> underBoth(
      Body mine, List<Body> yours, List<Body> literals, List<Integer> locations) {
    List<Body> open = unsettled(literals, Optional.of(mine), locations);
    return yours.stream()
        .flatMap(
            guard ->
                guarded(
                    List.of(new Body(Terms.and(mine.formula(), guard.formula()))),
                    unsettled(open, Optional.of(guard), locations),
                    locations));
  }

  /** Whether a disjunction needs both its sides. */
  private boolean isTight(Body disjunction, List<Integer> locations) {
    return disjunction.formula().operands().stream()
        .noneMatch(side -> allows(new Fact(locations, new Body(side))));
  }

  /** The guards that are true at times and false at others. */
  private List<Body> guards(List<Integer> locations) {
    return unsettled(templates.guards(locations), Optional.empty(), locations).stream()
        .sorted(Comparator.comparingInt(Body::size))
        .limit(MOST_GUARDS)
        .toList();
  }

  private Stream<Body> guarded(List<Body> guards, List<Body> literals, List<Integer> locations) {
    List<Body> open = unsettled(literals, Optional.empty(), locations);
    return guards.stream()
        .filter(guard -> !allows(new Fact(locations, new Body(Terms.opposite(guard.formula())))))
        .flatMap(
            guard ->
                open.stream()
                    .filter(literal -> !literal.equals(guard))
                    .map(literal -> new Body(Terms.implies(guard.formula(), literal.formula()))));
  }

  /** The literals such that neither they nor their negations are candidates under the guard. */
  private List<Body> unsettled(List<Body> literals, Optional<Body> guard, List<Integer> locations) {
    Term premise = guard.map(Body::formula).orElse(Terms.TRUE);
    Predicate<Term> holds =
        literal -> allows(new Fact(locations, new Body(Terms.implies(premise, literal))));
    return literals.stream()
        .filter(each -> !holds.test(each.formula()) && !holds.test(Terms.opposite(each.formula())))
        .toList();
  }
}
