package myriad.engine.nets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.work.Budget;

/**
 * View abstraction for a net: the markings of up to k tokens that a reachable marking may cover.
 *
 * @param count how many there are
 * @param excluded the upward closure of each other marking of up to k tokens
 */
record NetViews(int size, int count, List<Box> excluded) {
  /** Past this many markings, the search from the target is quicker than larger views. */
  private static final int MOST_MARKINGS = 1500;

  private static final int LARGEST = 3;

  /** The one view without tokens, which excludes nothing. */
  static NetViews none() {
    return new NetViews(0, 1, List.of());
  }

  /** The views with one more token, unless they are too many. Those of one token never are. */
  Optional<NetViews> larger(Net net, Budget budget) {
    BoxSet smaller = new BoxSet(net.places().size(), excluded);
    List<Box> markings = new ArrayList<>();
    if (size == LARGEST || !list(Box.everything(), 0, size + 1, net, smaller, markings)) {
      return Optional.empty();
    }
    Set<Box> unseen = new LinkedHashSet<>(markings);
    unseen.removeIf(marking -> net.distanceFromStart(marking) == 0);
    if (!dropEntered(unseen, net, budget)) {
      return Optional.empty();
    }
    List<Box> all = new ArrayList<>(excluded);
    all.addAll(unseen);
    return Optional.of(new NetViews(size + 1, count + markings.size() - unseen.size(), all));
  }

  private boolean list(Box part, int from, int tokens, Net net, BoxSet smaller, List<Box> found) {
    if (smaller.covers(part)) {
      return true;
    }
    if (tokens == 0) {
      found.add(part);
      return size == 0 || found.size() <= MOST_MARKINGS;
    }
    for (int place = from; place < net.places().size(); place++) {
      if (!list(
          part.with(place, part.least(place) + 1, Box.ANY),
          place,
          tokens - 1,
          net,
          smaller,
          found)) {
        return false;
      }
    }
    return true;
  }

  /**
   * The fixpoint: a marking becomes a view once it has a predecessor that is not excluded. Removes
   * those from {@code unseen}, and says whether it finished in time.
   */
  private boolean dropEntered(Set<Box> unseen, Net net, Budget budget) {
    BoxSet known = new BoxSet(net.places().size(), excluded);
    unseen.forEach(known::add);
    Map<Box, Set<Box>> heldUp = new HashMap<>();
    Deque<Box> waiting = new ArrayDeque<>(unseen);
    while (!waiting.isEmpty() && !budget.isSpent()) {
      Box marking = waiting.pop();
      if (unseen.contains(marking)) {
        Set<Box> obstacles = new HashSet<>();
        if (isEntered(marking, net, known, obstacles)) {
          unseen.remove(marking);
          known.remove(marking);
          waiting.addAll(heldUp.getOrDefault(marking, Set.of()));
        } else {
          obstacles.forEach(
              it -> heldUp.computeIfAbsent(it, none -> new LinkedHashSet<>()).add(marking));
        }
      }
    }
    return waiting.isEmpty();
  }

  /**
   * Whether a marking has a predecessor that is not excluded. If not, collects the boxes that
   * exclude them.
   */
  private static boolean isEntered(Box marking, Net net, BoxSet excluded, Set<Box> obstacles) {
    for (FiringRule rule : net.entering(marking)) {
      for (Box before : rule.before(marking)) {
        Optional<Box> obstacle =
            marking.contains(before) ? Optional.of(marking) : excluded.around(before);
        if (obstacle.isEmpty()) {
          return true;
        }
        obstacles.add(obstacle.get());
      }
    }
    return false;
  }
}
