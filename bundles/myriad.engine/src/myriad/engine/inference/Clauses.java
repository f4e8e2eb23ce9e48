package myriad.engine.inference;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.Rectangle;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Merges facts into the items of an invariant, with one premise for each set of locations. */
final class Clauses {
  /** A product of location sets, one for each of up to two roles. */
  private record Area(List<SortedSet<Integer>> locations) {
    int start() {
      return locations.isEmpty() ? 0 : locations.get(0).first();
    }
  }

  private final int last;
  private final Map<Area, List<Term>> bodies = new LinkedHashMap<>();

  private Clauses(TransitionSystem system) {
    this.last = system.stopLocation();
  }

  /** Formulas whose conjunction is equivalent to the facts, in program order. */
  static List<Term> of(Set<Fact> facts, TransitionSystem system) {
    Clauses clauses = new Clauses(system);
    Map<Body, List<List<Integer>>> places = new LinkedHashMap<>();
    for (Fact fact : facts) {
      places.computeIfAbsent(fact.body(), key -> new ArrayList<>()).add(fact.locations());
    }
    places.forEach(clauses::add);
    return clauses.bodies.keySet().stream()
        .sorted(
            Comparator.comparingInt((Area it) -> it.locations().size())
                .thenComparingInt(Area::start))
        .flatMap(clauses::items)
        .toList();
  }

  private void add(Body body, List<List<Integer>> places) {
    SortedSet<Integer> ofOne = new TreeSet<>();
    List<BitSet> ofTwo = Stream.generate(BitSet::new).limit(last + 1L).toList();
    for (List<Integer> place : places) {
      if (place.size() == 1) {
        ofOne.add(place.get(0));
      } else if (place.size() == 2) {
        for (List<Integer> cast : body.isSymmetric() ? Roles.casts(2, 2) : List.of(List.of(0, 1))) {
          List<Integer> pair = Roles.pick(place, cast);
          ofTwo.get(pair.get(0)).set(pair.get(1));
        }
      }
    }
    List<Area> areas = new ArrayList<>();
    Rectangle.cover(ofTwo)
        .forEach(it -> areas.add(new Area(List.of(sorted(it.rows()), sorted(it.columns())))));
    if (!ofOne.isEmpty()) {
      areas.add(new Area(List.of(ofOne)));
    }
    for (Area area : places.contains(List.<Integer>of()) ? List.of(new Area(List.of())) : areas) {
      bodies.computeIfAbsent(area, key -> new ArrayList<>()).add(body.formula());
    }
  }

  private static SortedSet<Integer> sorted(BitSet locations) {
    return new TreeSet<>(locations.stream().boxed().toList());
  }

  /** The literals of an area share an item, and so do those with the same guard. */
  private Stream<Term> items(Area area) {
    List<Term> premises = new ArrayList<>();
    for (int role = 0; role < area.locations().size(); role++) {
      premises.add(at(role, area.locations().get(role)));
    }
    if (premises.size() == 2) {
      premises.add(Terms.notEqual(Roles.term(0), Roles.term(1)));
    }
    Map<Term, List<Term>> byGuard = new LinkedHashMap<>();
    for (Term body : bodies.get(area)) {
      boolean guarded = Terms.is(body, Op.IMPLIES);
      byGuard
          .computeIfAbsent(guarded ? body.operands().get(0) : Terms.TRUE, key -> new ArrayList<>())
          .add(guarded ? body.operands().get(1) : body);
    }
    return byGuard.entrySet().stream().map(each -> item(premises, each.getKey(), each.getValue()));
  }

  private static Term item(List<Term> places, Term guard, List<Term> conclusions) {
    boolean joins = Terms.is(guard, Op.AND) && !guard.operands().contains(Terms.TRUE);
    Stream<Term> guards = joins ? guard.operands().stream() : Stream.of(guard);
    Term premise = Terms.and(Stream.concat(places.stream(), guards).toArray(Term[]::new));
    return conclusions.contains(Terms.FALSE)
        ? Terms.not(premise)
        : Terms.implies(premise, Terms.and(conclusions.toArray(Term[]::new)));
  }

  /** That the thread of a role is at some locations, or not at the others if those are few. */
  private Term at(int role, SortedSet<Integer> locations) {
    SortedSet<Integer> others = new TreeSet<>(IntStream.rangeClosed(1, last).boxed().toList());
    others.removeAll(locations);
    return 2 * others.size() < locations.size()
        ? Terms.opposite(ranges(role, others))
        : ranges(role, locations);
  }

  private static Term ranges(int role, SortedSet<Integer> locations) {
    List<Term> ranges = new ArrayList<>();
    for (int first : locations) {
      if (!locations.contains(first - 1)) {
        int end = first;
        while (locations.contains(end + 1)) {
          end++;
        }
        ranges.add(new Term.At(Roles.term(role), first, end));
      }
    }
    return CandidateFormulas.simplified(Terms.apply(Op.OR, ranges));
  }
}
