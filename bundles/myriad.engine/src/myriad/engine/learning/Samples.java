package myriad.engine.learning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.executor.Observer;

/** The positive examples: the distinct rows of states taken to be reachable, by shape and place. */
final class Samples {
  /** The state in which a row was first seen, and the threads that it is about, or 0. */
  record Origin(Sampler sampler, int[] state, int thread, int second) {}

  /** Those of one shape and place. They are kept by row, and by column for 64 rows at a time. */
  static final class Table {
    private final List<long[]> rows = new ArrayList<>();

    private final List<long[]> columns = new ArrayList<>();

    private int firstRecent;

    List<long[]> rows() {
      return rows;
    }

    private void add(long[] row) {
      long bit = 1L << rows.size();
      if (bit == 1) {
        columns.add(new long[row.length * Long.SIZE]);
      }
      long[] block = columns.get(columns.size() - 1);
      for (int word = 0; word < row.length; word++) {
        for (long rest = row[word]; rest != 0; rest &= rest - 1) {
          block[word * Long.SIZE + Long.numberOfTrailingZeros(rest)] |= bit;
        }
      }
      rows.add(row);
    }

    /**
     * Gives the rows that satisfy a cube, while the listener asks for more. Says whether there is
     * one.
     */
    boolean satisfying(Cube cube, Predicate<long[]> listener) {
      return satisfying(cube, 0, listener);
    }

    private boolean satisfying(Cube cube, int firstRow, Predicate<long[]> listener) {
      boolean found = false;
      for (int block = firstRow < rows.size() ? firstRow / Long.SIZE : columns.size();
          block < columns.size();
          block++) {
        long[] bits = columns.get(block);
        long left = -1L >>> Math.max(0, (block + 1) * Long.SIZE - rows.size());
        for (int i = 0; i < cube.size(); i++) {
          left &= cube.isPositive(i) ? bits[cube.atom(i)] : ~bits[cube.atom(i)];
        }
        for (; left != 0; left &= left - 1) {
          found = true;
          if (!listener.test(rows.get(block * Long.SIZE + Long.numberOfTrailingZeros(left)))) {
            return true;
          }
        }
      }
      return found;
    }
  }

  private static final Table EMPTY = new Table();

  private final LemmaVocabulary vocabulary;
  private final Table[][] tables;
  private final Map<long[], Origin> origins = new IdentityHashMap<>();
  private final Digests digests = new Digests();

  Samples(LemmaVocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.tables =
        vocabulary.shapes().stream()
            .map(it -> new Table[vocabulary.places(it)])
            .toArray(Table[][]::new);
  }

  int size() {
    return digests.size();
  }

  /** Says whether the row is new. */
  boolean add(LemmaVocabulary.Shape shape, int place, long[] row, Supplier<Origin> origin) {
    if (!digests.add(digest(shape, place, row))) {
      return false;
    }
    Table[] byPlace = tables[shape.number()];
    byPlace[place] = byPlace[place] == null ? new Table() : byPlace[place];
    long[] copy = row.clone();
    byPlace[place].add(copy);
    origins.put(copy, origin.get());
    return true;
  }

  boolean has(AtomRow row) {
    return digests.contains(digest(row.shape(), row.place(), row.bits()));
  }

  private static long digest(LemmaVocabulary.Shape shape, int place, long[] row) {
    long digest = Observer.mixed(Observer.mixed(0, shape.number()), place);
    for (long word : row) {
      digest = Observer.mixed(digest, word);
    }
    return digest;
  }

  /**
   * Draws some of the samples that satisfy a cube at some places, and says where they come from.
   */
  List<Origin> draw(
      LemmaVocabulary.Shape shape, BitSet places, Cube cube, int count, Random random) {
    List<long[]> rows = new ArrayList<>();
    places.stream().forEach(place -> at(shape, place).satisfying(cube, rows::add));
    return rows.isEmpty()
        ? List.of()
        : random.ints(count, 0, rows.size()).mapToObj(it -> origins.get(rows.get(it))).toList();
  }

  Table at(LemmaVocabulary.Shape shape, int place) {
    Table table = tables[shape.number()][place];
    return table == null ? EMPTY : table;
  }

  /** The places at which a cube is defined and no sample satisfies it. */
  BitSet placesWithout(LemmaVocabulary.Shape shape, Cube cube) {
    long slots = cube.slots(vocabulary);
    BitSet defined = new BitSet();
    for (int place = 0; place < vocabulary.places(shape); place++) {
      boolean isPresent =
          (shape.threads() < 1 || vocabulary.node(place, 0) != ControlGraph.ABSENT)
              && (shape.threads() < 2 || vocabulary.node(place, 1) != ControlGraph.ABSENT);
      defined.set(place, isPresent && (slots & ~vocabulary.liveSlots(shape, place)) == 0);
    }
    return placesWithout(shape, cube, defined, false);
  }

  /** From now on, only later samples are recent. */
  void age() {
    Stream.of(tables)
        .flatMap(Stream::of)
        .filter(Objects::nonNull)
        .forEach(table -> table.firstRecent = table.rows.size());
  }

  BitSet placesWithout(LemmaVocabulary.Shape shape, Cube cube, BitSet among, boolean onlyRecent) {
    BitSet free = new BitSet();
    for (int place = among.nextSetBit(0); place >= 0; place = among.nextSetBit(place + 1)) {
      Table table = at(shape, place);
      free.set(place, !table.satisfying(cube, onlyRecent ? table.firstRecent : 0, row -> false));
    }
    return free;
  }
}
