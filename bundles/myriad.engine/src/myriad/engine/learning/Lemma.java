package myriad.engine.learning;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * A clause: the negation of a cube, asserted at a set of places. Weakening removes places, and each
 * weakening is a new version.
 */
final class Lemma {
  private final LemmaVocabulary.Shape shape;
  private final Cube cube;
  private BitSet places;

  Lemma(LemmaVocabulary.Shape shape, Cube cube, BitSet places) {
    this.shape = shape;
    this.cube = cube;
    this.places = places;
  }

  LemmaVocabulary.Shape shape() {
    return shape;
  }

  Cube cube() {
    return cube;
  }

  /** Each version has an object of its own. */
  BitSet places() {
    return places;
  }

  int cost() {
    return shape.cost() + 2 * cube.size();
  }

  /**
   * This lemma restricted to what a proof at one place needs: the places that lead there, and those
   * of other calls of the same statements. Elsewhere it may be false, or true for a reason that no
   * lemma can state.
   */
  Lemma neededFor(int place, LemmaVocabulary vocabulary) {
    long slots = cube.slots(vocabulary);
    BitSet needed = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(place));
    while (!waiting.isEmpty()) {
      int next = waiting.remove();
      if (places.get(next) && !needed.get(next)) {
        needed.set(next);
        waiting.addAll(vocabulary.before(shape, next, slots));
      }
    }
    return new Lemma(shape, cube, needed);
  }

  /** The union of two restrictions of the same lemma. */
  Lemma joined(Lemma other) {
    BitSet all = (BitSet) places.clone();
    all.or(other.places);
    return new Lemma(shape, cube, all);
  }

  boolean excludes(AtomRow row) {
    return row.shape() == shape && places.get(row.place()) && cube.holdsIn(row.bits());
  }

  void withdraw() {
    places = new BitSet();
  }

  /** Gives up the places at which a recent sample refutes it, and says whether there were any. */
  boolean weaken(Samples samples) {
    BitSet kept = samples.placesWithout(shape, cube, places, true);
    boolean isWeaker = !kept.equals(places);
    places = isWeaker ? kept : places;
    return isWeaker;
  }
}
