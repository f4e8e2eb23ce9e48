package myriad.engine.liveness.automata;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The emptiness check: finds a cycle that meets the generalised Büchi and Streett conditions of its
 * {@link Link}s, by recursive decomposition into strongly connected components.
 */
final class FairCycles<T> {
  private final List<Link<T>> component;
  private final Map<Integer, List<Link<T>>> outgoing;
  private final List<Link<T>> cycle = new ArrayList<>();

  private FairCycles(List<Link<T>> component) {
    this.component = component;
    this.outgoing = component.stream().collect(Collectors.groupingBy(Link::source));
  }

  /** A fair cycle, if there is one. It starts at as early a link of the list as it can. */
  static <T> Optional<List<Link<T>>> among(List<Link<T>> links) {
    for (List<Link<T>> component : Components.of(links)) {
      if (!alwaysOwed(component).isEmpty()) {
        continue;
      }
      BitSet unredeemed = badWithoutGood(component);
      if (unredeemed.isEmpty()) {
        return Optional.of(new FairCycles<>(component).tour());
      }
      // Only the bad links are ruled out. What remains may still have a cycle.
      Optional<List<Link<T>>> cycle =
          among(component.stream().filter(link -> !link.bad().intersects(unredeemed)).toList());
      if (cycle.isPresent()) {
        return cycle;
      }
    }
    return Optional.empty();
  }

  /**
   * Builds the cycle: walks to the nearest link that meets an open condition until none is left,
   * and then back to the start.
   */
  private List<Link<T>> tour() {
    int home = component.get(0).source();
    int here = home;
    while (true) {
      BitSet owed = cycle.isEmpty() ? new BitSet() : alwaysOwed(cycle);
      BitSet unredeemed = badWithoutGood(cycle);
      if (!owed.isEmpty() || !unredeemed.isEmpty()) {
        here = walk(here, link -> link.good().intersects(unredeemed) || pays(link, owed));
      } else if (here != home || cycle.isEmpty()) {
        here = walk(here, firstOr(link -> link.target() == home));
      } else {
        return cycle;
      }
    }
  }

  /**
   * Starts with a link that leaves the fewest conditions open, so that the cycle does not start by
   * stuttering.
   */
  private Predicate<Link<T>> firstOr(Predicate<Link<T>> otherwise) {
    if (!cycle.isEmpty()) {
      return otherwise;
    }
    Link<T> first =
        Collections.min(
            outgoing.get(component.get(0).source()),
            Comparator.comparingInt(link -> link.owed().cardinality()));
    return link -> link == first;
  }

  private static boolean pays(Link<?> link, BitSet debts) {
    return debts.stream().anyMatch(debt -> !link.owed().get(debt));
  }

  /** Adds a shortest path that ends with a wanted link, and gives the node at its end. */
  private int walk(int start, Predicate<Link<T>> wanted) {
    Map<Integer, Link<T>> reachedBy = new HashMap<>();
    Deque<Link<T>> queue = new ArrayDeque<>(outgoing.get(start));
    while (!wanted.test(queue.element())) {
      Link<T> link = queue.remove();
      if (link.target() != start && reachedBy.putIfAbsent(link.target(), link) == null) {
        queue.addAll(outgoing.get(link.target()));
      }
    }
    cycle.addAll(pathEndingIn(queue.element(), reachedBy));
    return queue.element().target();
  }

  /** The path from a root of the search tree that ends in a link. */
  static <T> List<Link<T>> pathEndingIn(Link<T> last, Map<Integer, Link<T>> reachedBy) {
    Deque<Link<T>> path = new ArrayDeque<>();
    for (Link<T> link = last; link != null; link = reachedBy.get(link.source())) {
      path.push(link);
    }
    return List.copyOf(path);
  }

  private static <T> BitSet alwaysOwed(List<Link<T>> links) {
    BitSet owed = (BitSet) links.get(0).owed().clone();
    links.forEach(link -> owed.and(link.owed()));
    return owed;
  }

  private static <T> BitSet badWithoutGood(List<Link<T>> links) {
    BitSet conditions = new BitSet();
    links.forEach(link -> conditions.or(link.bad()));
    links.forEach(link -> conditions.andNot(link.good()));
    return conditions;
  }
}
