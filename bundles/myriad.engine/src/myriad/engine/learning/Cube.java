package myriad.engine.learning;

import java.util.stream.IntStream;

/** A conjunction. A literal is twice the number of its atom, plus one if that is to be true. */
final class Cube {
  private final int[] literals;

  Cube(int[] literals) {
    this.literals = literals;
  }

  static int literal(int atom, long[] row) {
    return 2 * atom + (int) (row[atom >> 6] >>> atom & 1);
  }

  int size() {
    return literals.length;
  }

  int atom(int index) {
    return literals[index] >> 1;
  }

  boolean isPositive(int index) {
    return (literals[index] & 1) == 1;
  }

  Cube and(Cube other) {
    return new Cube(
        IntStream.concat(IntStream.of(literals), IntStream.of(other.literals)).toArray());
  }

  Cube without(int index) {
    return new Cube(
        IntStream.range(0, size()).filter(it -> it != index).map(it -> literals[it]).toArray());
  }

  boolean holdsIn(long[] row) {
    for (int literal : literals) {
      if (literal(literal >> 1, row) != literal) {
        return false;
      }
    }
    return true;
  }

  /** The slots that it reads. */
  long slots(Vocabulary vocabulary) {
    long slots = 0;
    for (int literal : literals) {
      slots |= vocabulary.atoms().get(literal >> 1).slots();
    }
    return slots;
  }
}
