package myriad.engine.liveness.automata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The reachable part of the product of a graph with a Büchi automaton. */
public final class Intersection<T> {
  /** A graph whose nodes stand for states. */
  public interface Graph<T> {
    List<Integer> starts();

    List<Link<T>> from(int node);

    /** Whether a node may meet one of the automaton's guards. */
    boolean allows(int node, int guard);
  }

  /** A link of the graph, and the guard that its source has to meet. */
  public record Leg<T>(Link<T> link, int guard) {}

  private record Place(int node, int state) {}

  private final BuchiAutomaton automaton;
  private final Numbering<Place> places = new Numbering<>();
  private final List<Link<Leg<T>>> links = new ArrayList<>();
  private final Map<Integer, Link<Leg<T>>> reachedBy = new HashMap<>();
  private final Map<List<BitSet>, BitSet> debts = new HashMap<>();

  public Intersection(Graph<T> graph, BuchiAutomaton automaton) {
    this.automaton = automaton;
    graph.starts().forEach(node -> places.of(new Place(node, BuchiAutomaton.START)));
    for (int source = 0; source < places.all().size(); source++) {
      Place place = places.all().get(source);
      for (BuchiAutomaton.Transition transition : automaton.from(place.state())) {
        if (graph.allows(place.node(), transition.guard())) {
          for (Link<T> link : graph.from(place.node())) {
            add(source, link, transition);
          }
        }
      }
    }
  }

  /** A fair path that the automaton accepts. */
  public Optional<Lasso<Leg<T>>> lasso() {
    return FairCycles.among(links)
        .map(cycle -> new Lasso<>(pathTo(cycle.get(0).source()), cycle).map(Link::label));
  }

  /** A path that is accepted however it goes on from the source of its last leg. */
  public Optional<List<Leg<T>>> decisivePrefix() {
    return links.stream()
        .filter(link -> automaton.isContent(places.all().get(link.target()).state()))
        .findFirst()
        .map(last -> FairCycles.pathEndingIn(last, reachedBy).stream().map(Link::label).toList());
  }

  private List<Link<Leg<T>>> pathTo(int place) {
    return reachedBy.containsKey(place)
        ? FairCycles.pathEndingIn(reachedBy.get(place), reachedBy)
        : List.of();
  }

  /**
   * Merges two sets of Büchi conditions: the graph's get the even numbers, and the automaton's the
   * odd ones.
   */
  private static BitSet interleaved(List<BitSet> both) {
    BitSet owed = new BitSet();
    both.get(0).stream().forEach(debt -> owed.set(2 * debt));
    both.get(1).stream().forEach(debt -> owed.set(2 * debt + 1));
    return owed;
  }

  private void add(int source, Link<T> link, BuchiAutomaton.Transition transition) {
    BitSet owed =
        debts.computeIfAbsent(
            List.of(link.owed(), transition.postponed()), Intersection::interleaved);
    int known = places.all().size();
    int target = places.of(new Place(link.target(), transition.target()));
    Leg<T> leg = new Leg<>(link, transition.guard());
    Link<Leg<T>> joint = new Link<>(source, target, leg, owed, link.bad(), link.good());
    links.add(joint);
    if (target == known) {
      reachedBy.put(target, joint);
    }
  }
}
