package myriad.engine.learning;

import java.util.BitSet;

/** Forbids a cube at some places. Those only become fewer, and then it is a new version. */
final class Lemma {
  private final Vocabulary.Shape shape;
  private final Cube cube;
  private BitSet places;

  Lemma(Vocabulary.Shape shape, Cube cube, BitSet places) {
    this.shape = shape;
    this.cube = cube;
    this.places = places;
  }

  Vocabulary.Shape shape() {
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

  boolean excludes(Row row) {
    return row.shape() == shape && places.get(row.place()) && cube.holdsIn(row.bits());
  }

  /** Gives up the places at which a sample refutes it, and says whether there were any. */
  boolean weaken(Samples samples) {
    BitSet kept = samples.placesWithout(shape, cube, places);
    boolean isWeaker = !kept.equals(places);
    places = isWeaker ? kept : places;
    return isWeaker;
  }
}
