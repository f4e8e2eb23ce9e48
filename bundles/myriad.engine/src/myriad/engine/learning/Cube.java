package myriad.engine.learning;

import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A conjunction of literals. A literal is twice the number of its atom, plus one if it is positive.
 */
final class Cube {
  private final int[] literals;

  Cube(int[] literals) {
    this.literals = literals;
  }

  static int literal(int atom, long[] row) {
    return 2 * atom + (int) (row[atom >> 6] >>> atom & 1);
  }

  /** The cube of a row, restricted to some atoms. */
  static Cube of(long[] atoms, long[] row) {
    return new Cube(BitSet.valueOf(atoms).stream().map(it -> literal(it, row)).toArray());
  }

  /** Some atoms, without those on which it agrees with a row. */
  long[] without(long[] atoms, long[] row) {
    long[] rest = atoms.clone();
    IntStream.of(literals)
        .filter(it -> literal(it >> 1, row) == it)
        .forEach(it -> rest[it >> 7] &= ~(1L << (it >> 1)));
    return rest;
  }

  boolean isWithin(long[] atoms) {
    return IntStream.of(literals).allMatch(it -> (literal(it >> 1, atoms) & 1) == 1);
  }

  IntBuffer key() {
    return IntBuffer.wrap(literals);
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
  long slots(LemmaVocabulary vocabulary) {
    long slots = 0;
    for (int literal : literals) {
      slots |= vocabulary.atoms().get(literal >> 1).slots();
    }
    return slots;
  }
}
