package myriad.engine.learning;

import java.util.stream.LongStream;

/**
 * An open-addressing set of 64-bit digests, unboxed because sampling queries it millions of times.
 */
final class Digests {
  private long[] table = new long[1024];
  private int size;

  int size() {
    return size;
  }

  boolean contains(long digest) {
    return table[placeOf(digest | 1)] != 0;
  }

  /** Says whether it is new. */
  boolean add(long digest) {
    int place = placeOf(digest | 1);
    if (table[place] != 0) {
      return false;
    }
    table[place] = digest | 1;
    if (2 * ++size > table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      LongStream.of(old).filter(it -> it != 0).forEach(it -> table[placeOf(it)] = it);
    }
    return true;
  }

  private int placeOf(long entry) {
    int place = (int) (entry >>> Integer.SIZE) & table.length - 1;
    while (table[place] != 0 && table[place] != entry) {
      place = place + 1 & table.length - 1;
    }
    return place;
  }
}
