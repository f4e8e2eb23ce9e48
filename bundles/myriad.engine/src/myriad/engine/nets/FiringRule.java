package myriad.engine.nets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import myriad.engine.analysis.Linear;
import myriad.engine.system.Step;

/**
 * A transition of a net: a step, with one case of its guard.
 *
 * @param guard where it is enabled. No update is negative there.
 * @param updates the new value of each place that changes
 */
record FiringRule(Step step, Box guard, SortedMap<Integer, Linear<Integer>> updates) {

  /** The pre-image of a box. */
  List<Box> before(Box after) {
    Box kept = after;
    List<Band> bands = new ArrayList<>();
    for (int i = 0; i < after.width(); i++) {
      int place = after.place(i);
      Linear<Integer> update = updates.get(place);
      if (update != null) {
        kept = kept.with(place, 0, Box.ANY);
        bands.add(new Band(update, after.least(place), after.most(place)));
      }
    }
    List<Box> boxes = kept.meet(guard).map(List::of).orElse(List.of());
    for (Band band : bands) {
      boxes = band.cut(boxes);
    }
    return boxes;
  }

  /** By how much it changes a sum. */
  Linear<Integer> change(Linear<Integer> sum) {
    Linear<Integer> change = Linear.constant(0);
    for (Map.Entry<Integer, Linear<Integer>> update : updates.entrySet()) {
      BigInteger weight = sum.factor(update.getKey());
      if (weight.signum() != 0) {
        change =
            change.plus(update.getValue().minus(Linear.variable(update.getKey())).times(weight));
      }
    }
    return change;
  }
}
