package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds small cubes that hold in one row and in no sample at its place. Such a cube is a hitting
 * set: for each sample, it has an atom on which that sample differs from the row. The search starts
 * with the nearest samples, and adds another whenever a cube fails to hit it.
 */
final class HittingSets {
  private static final int FIRST_SAMPLES = 48;
  private static final int MOST_SAMPLES = 512;
  private static final int MOST_MEASURED = 4096;
  private static final int MOST_CUBES = 64;
  private static final int MOST_BRANCHES = 20_000;

  private final AtomRow row;
  private final long[] usable;
  private final long[][] rivals;
  private final Samples.Table table;
  private final int words;

  /** The atoms on which each sample of the working set differs, and the samples for each atom. */
  private final List<long[]> differences = new ArrayList<>();

  private final long[][] hits;
  private final List<Cube> found = new ArrayList<>();
  private int branches;

  /**
   * Prepares a search.
   *
   * @param rivals for each atom, those that may not share a cube with it
   * @param banned cubes whose subcubes are not wanted
   */
  HittingSets(AtomRow row, long[] usable, long[][] rivals, Samples.Table table, List<Cube> banned) {
    this.usable = usable;
    this.row = row;
    this.table = table;
    this.words = row.bits().length;
    this.hits = new long[words * Long.SIZE][];
    this.rivals = rivals;
    banned.stream()
        .filter(it -> it.holdsIn(row.bits()))
        .limit(MOST_SAMPLES / 2)
        .forEach(it -> addDifference(it.without(usable, row.bits())));
    List<long[]> all = table.rows();
    int stride = 1 + all.size() / MOST_MEASURED;
    List<long[]> rows =
        stride == 1
            ? all
            : IntStream.range(0, all.size() / stride).mapToObj(it -> all.get(it * stride)).toList();
    int[] distances = new int[rows.size()];
    int[] counts = new int[hits.length + 1];
    for (int i = 0; i < distances.length; i++) {
      distances[i] = distance(rows.get(i));
      counts[distances[i]]++;
    }
    int farthest = 0;
    for (int near = counts[0]; near < Math.min(FIRST_SAMPLES, distances.length); ) {
      near += counts[++farthest];
    }
    for (int i = 0; i < distances.length; i++) {
      if (distances[i] < farthest
          || distances[i] == farthest && differences.size() < FIRST_SAMPLES) {
        add(rows.get(i));
      }
    }
  }

  private int distance(long[] sample) {
    int distance = 0;
    for (int word = 0; word < words; word++) {
      distance += Long.bitCount((sample[word] ^ row.bits()[word]) & usable[word]);
    }
    return distance;
  }

  private void add(long[] sample) {
    long[] difference = new long[words];
    Arrays.setAll(difference, word -> (sample[word] ^ row.bits()[word]) & usable[word]);
    addDifference(difference);
  }

  private void addDifference(long[] difference) {
    int number = differences.size();
    for (int word = 0; word < words; word++) {

      for (long rest = difference[word]; rest != 0; rest &= rest - 1) {
        int atom = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        hits[atom] = hits[atom] == null ? new long[MOST_SAMPLES / Long.SIZE] : hits[atom];
        hits[atom][number >> 6] |= 1L << number;
      }
    }
    differences.add(difference);
  }

  /** Some of the cubes of a size over some atoms, if there is no smaller one. */
  List<Cube> ofSize(int size, long[] allowed) {
    found.clear();
    branches = 0;

    extend(new int[size], 0, allowed);
    return List.copyOf(found);
  }

  /** Branches on the missed sample that the fewest atoms would hit. */
  private void extend(int[] atoms, int count, long[] allowed) {
    branches++;
    long[] choices = choices(atoms, count, allowed);
    while (choices.length == 0) {
      if (!isRefuted(Arrays.copyOf(atoms, count))) {
        return;
      }
      choices = choices(atoms, count, allowed);
    }
    long[] left = allowed.clone();
    for (int word = 0; word < words && count < atoms.length; word++) {
      for (long rest = choices[word];
          rest != 0 && found.size() < MOST_CUBES && branches < MOST_BRANCHES;
          rest &= rest - 1) {
        atoms[count] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        left[word] &= ~Long.lowestOneBit(rest);
        extend(atoms, count + 1, without(left, rivals[atoms[count]]));
      }
    }
  }

  private static long[] without(long[] atoms, long[] others) {
    long[] rest = others.length == 0 ? atoms : atoms.clone();
    for (int word = 0; word < others.length; word++) {
      rest[word] &= ~others[word];
    }
    return rest;
  }

  /** The atoms to try next. The array is empty if no sample of the working set is missed. */
  private long[] choices(int[] atoms, int count, long[] allowed) {
    long[] best = new long[0];
    int fewest = Integer.MAX_VALUE;
    boolean isLast = count + 1 >= atoms.length;
    for (int block = 0; block * Long.SIZE < differences.size() && fewest > 0; block++) {
      long missed = -1L >>> Math.max(0, (block + 1) * Long.SIZE - differences.size());
      for (int i = 0; i < count; i++) {
        missed &= ~hits[atoms[i]][block];
      }
      for (; missed != 0 && fewest > 0; missed &= missed - 1) {
        best = best.length == 0 ? allowed.clone() : best;
        // The last atom must hit every sample that is left.
        fewest =
            narrowed(
                best,
                differences.get(block * Long.SIZE + Long.numberOfTrailingZeros(missed)),
                isLast ? best : allowed,
                fewest);
      }
    }
    return best;
  }

  /**
   * Replaces the best set by the intersection of two sets, unless that is larger. Returns the best
   * size.
   */
  private int narrowed(long[] best, long[] one, long[] other, int fewest) {
    int size = 0;
    for (int word = 0; word < words; word++) {
      size += Long.bitCount(one[word] & other[word]);
    }
    for (int word = 0; word < words && size <= fewest; word++) {
      best[word] = one[word] & other[word];
    }
    return Math.min(fewest, size);
  }

  /**
   * Tests a cube on all samples. It is kept, or the nearest sample that satisfies it joins the
   * working set.
   */
  private boolean isRefuted(int[] atoms) {
    Cube cube =
        new Cube(
            IntStream.of(atoms).sorted().map(atom -> Cube.literal(atom, row.bits())).toArray());

    List<long[]> refuting = new ArrayList<>();
    if (!table.satisfying(
        cube, sample -> refuting.add(sample) && refuting.size() < FIRST_SAMPLES)) {
      found.add(cube);
    }
    if (refuting.isEmpty() || differences.size() == MOST_SAMPLES) {
      return false;
    }
    add(Collections.min(refuting, Comparator.comparingInt(this::distance)));
    return true;
  }
}
