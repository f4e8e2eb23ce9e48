package myriad.engine.nets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.logic.Variable;

/**
 * A Petri net whose guards and initial markings are boxes, and whose updates are linear sums.
 *
 * @param places numbered from 0
 * @param writers for each place, the numbers of the rules that change it
 */
record Net(List<Variable> places, List<Box> initial, List<FiringRule> rules, List<int[]> writers) {
  static Net of(List<Variable> places, List<Box> initial, List<FiringRule> rules) {
    List<IntStream.Builder> writers =
        Stream.generate(IntStream::builder).limit(places.size()).toList();
    for (int i = 0; i < rules.size(); i++) {
      for (int place : rules.get(i).updates().keySet()) {
        writers.get(place).add(i);
      }
    }
    return new Net(
        places, initial, rules, writers.stream().map(it -> it.build().toArray()).toList());
  }

  /** The rules that can lead into a box from outside it. */
  List<FiringRule> entering(Box box) {
    BitSet numbers = new BitSet();
    for (int i = 0; i < box.width(); i++) {
      for (int rule : writers.get(box.place(i))) {
        numbers.set(rule);
      }
    }
    List<FiringRule> entering = new ArrayList<>();
    for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
      entering.add(rules.get(i));
    }
    return entering;
  }

  /** How many tokens lie between a box and the nearest initial marking. */
  long distanceFromStart(Box box) {
    long distance = Box.ANY;
    for (Box start : initial) {
      distance = Math.min(distance, box.distanceTo(start));
    }
    return distance;
  }
}
