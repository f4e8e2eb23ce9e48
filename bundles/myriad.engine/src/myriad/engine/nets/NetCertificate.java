package myriad.engine.nets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import myriad.engine.analysis.Linear;

/**
 * An inductive invariant that excludes a target. Its check is independent of the searches: it
 * evaluates updates forwards on intervals, where they compute pre-images.
 *
 * @param sums place invariants: each is at most 0 in every reachable marking
 * @param boxes none has a reachable marking
 */
record NetCertificate(Net net, List<Linear<Integer>> sums, List<Box> boxes) {

  /** Checks initiation, consecution, and that the target is excluded. */
  boolean proves(List<Box> target) {
    BoxSet excluded = new BoxSet(net.places().size(), boxes);
    Predicate<Box> isExcluded =
        box -> sums.stream().anyMatch(sum -> box.leastOf(sum) > 0) || excluded.covers(box);
    return sums.stream().allMatch(this::isKept)
        && boxes.stream().allMatch(box -> net.distanceFromStart(box) > 0)
        && boxes.stream()
            .allMatch(
                box -> net.entering(box).stream().allMatch(rule -> isClosed(box, rule, isExcluded)))
        && target.stream().allMatch(isExcluded);
  }

  private boolean isKept(Linear<Integer> sum) {
    return net.initial().stream().allMatch(start -> start.mostOf(sum) <= 0)
        && net.rules().stream().allMatch(rule -> rule.guard().mostOf(rule.change(sum)) <= 0);
  }

  /** Whether a rule leads into a box only from excluded markings. */
  private static boolean isClosed(Box box, FiringRule rule, Predicate<Box> isExcluded) {
    Optional<Box> from = Optional.of(rule.guard());
    for (int i = 0; i < box.width() && from.isPresent(); i++) {
      int place = box.place(i);
      if (!rule.updates().containsKey(place)) {
        from = from.get().narrowed(place, box.least(place), box.most(place));
      }
    }
    Deque<Box> parts = new ArrayDeque<>(from.stream().toList());
    while (!parts.isEmpty()) {
      Box part = parts.pop();
      if (!misses(part, rule, box) && !box.contains(part) && !isExcluded.test(part)) {
        List<Box> halves = halves(part, rule, box);
        if (halves.isEmpty()) {
          return false;
        }
        halves.forEach(parts::push);
      }
    }
    return true;
  }

  private static boolean misses(Box from, FiringRule rule, Box box) {
    for (Map.Entry<Integer, Linear<Integer>> update : rule.updates().entrySet()) {
      Linear<Integer> value = update.getValue();
      if (from.mostOf(value) < box.least(update.getKey())
          || from.leastOf(value) > box.most(update.getKey())) {
        return true;
      }
    }
    return false;
  }

  /** Splits markings of which only some may lead into the box. It gives nothing if all do. */
  private static List<Box> halves(Box from, FiringRule rule, Box box) {
    for (Map.Entry<Integer, Linear<Integer>> update : rule.updates().entrySet()) {
      Linear<Integer> value = update.getValue();
      if (from.leastOf(value) < box.least(update.getKey())
          || from.mostOf(value) > box.most(update.getKey())) {
        int place =
            value.factors().keySet().stream()
                .filter(each -> from.least(each) < from.most(each))
                .findFirst()
                .orElseThrow();
        long least = from.least(place);
        long most = from.most(place);
        long middle = most == Box.ANY ? 2 * least : (least + most) / 2;
        return List.of(from.with(place, least, middle), from.with(place, middle + 1, most));
      }
    }
    return List.of();
  }
}
